// A host built with AddressSanitizer, or run under valgrind, gets no error or leak report caused by the runtime.
// RUN: %compile -fsanitize=address && %run
// RUN: %if gcc %{ %compile && %start valgrind -q --fair-sched=yes --error-exitcode=1 --leak-check=full \
// RUN:   --errors-for-leak-kinds=definite --show-leak-kinds=definite %t %}
#include "process.h"
#include <pthread.h>

static void *use_most_constructs(void *unused) {
  int sum = 0, next = 0, chain = 0, reduced = 0, wave[20] = {0};
  omp_nest_lock_t lock;
  omp_init_nest_lock(&lock);
  omp_set_max_active_levels(2);
#pragma omp parallel num_threads(3)
  {
    EXPECT_EQ(members_of(2), 2);
#pragma omp for schedule(dynamic) reduction(+ : sum) nowait
    for (int i = 1; i <= 100; i++) sum += i;
#pragma omp for ordered schedule(guided)
    for (int i = 0; i < 20; i++) {
#pragma omp ordered
      EXPECT_EQ(next++, i);
    }
#pragma omp for ordered(1)
    for (int i = 1; i < COUNT(wave); i++) {
#pragma omp ordered depend(sink : i - 1)
      wave[i] = wave[i - 1] + 1;
#pragma omp ordered depend(source)
    }
    omp_set_nest_lock(&lock);
    omp_free(omp_alloc(64, omp_default_mem_alloc), omp_default_mem_alloc);
    omp_unset_nest_lock(&lock);
#pragma omp single
    {
      char large[5000] = {1};
      for (int i = 0; i < 300; i++) {
#pragma omp task depend(inout : chain) shared(chain) firstprivate(large)
        chain += large[0];
      }
#pragma omp taskloop reduction(+ : reduced)
      for (int i = 1; i <= 100; i++) reduced += i;
    }
  }
  omp_destroy_nest_lock(&lock);
  EXPECT(sum == 5050 && reduced == 5050 && chain == 300 && wave[19] == 19);
  return unused;
}

static void leave_through_exit(void) {
  use_most_constructs(NULL);
  exit(0); // which looks for leaks
}

int main(void) {
  use_most_constructs(NULL);
  in_child(leave_through_exit);
  for (int i = 0; i < 2; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, use_most_constructs, NULL);
    pthread_join(thread, NULL);
  }
}
