// Any thread may fork while others are inside the runtime, and the child can use OpenMP at once.
// RUN: %compile && %run
#include "process.h"
#include <pthread.h>

static int stop;

// Touches the pool of workers, a loop, a reduction, tasks, dependences and an allocator.
static int mixed_region(int threads) {
  int sum = 0, chain = 0, members = 0;
#pragma omp parallel num_threads(threads)
  {
    ADD(members, 1);
    omp_free(omp_alloc(100, omp_default_mem_alloc), omp_default_mem_alloc);
#pragma omp for schedule(dynamic) reduction(+ : sum)
    for (int i = 1; i <= 100; i++) sum += i;
#pragma omp single
    for (int i = 0; i < 20; i++) {
#pragma omp task depend(inout : chain) shared(chain)
      chain++;
    }
  }
  EXPECT_EQ(sum, 5050);
  EXPECT_EQ(chain, 20);
  return members;
}

static void needs_full_team(void) { EXPECT_EQ(mixed_region(3), 3); }

// A child forked inside a region is still in it, so the specification lets its region be serialized.
static void needs_right_result(void) { EXPECT(mixed_region(3) >= 1); }

static void *one_region(void *unused) {
  mixed_region(3);
  return unused;
}

static void in_new_thread(void *(*body)(void *)) {
  pthread_t thread;
  EXPECT_EQ(pthread_create(&thread, NULL, body, NULL), 0);
  pthread_join(thread, NULL);
}

static void *keep_busy(void *unused) {
  while (!LOAD(stop)) {
    mixed_region(2);
    in_new_thread(one_region);
  }
  return unused;
}

static void *fork_before_any_call(void *unused) {
  in_child(needs_full_team);
  return unused;
}

static void *fork_after_a_region(void *unused) {
  mixed_region(2);
  in_child(needs_full_team);
  return unused;
}

static void fork_inside_a_region(void) {
#pragma omp parallel num_threads(2)
  {
    in_child(needs_right_result);
#pragma omp task
    in_child(needs_right_result);
  }
}

int main(void) {
  pthread_t busy[2];
  for (int i = 0; i < COUNT(busy); i++) pthread_create(&busy[i], NULL, keep_busy, NULL);
  for (int round = 0; round < 25; round++) {
    in_child(needs_full_team);
    in_new_thread(fork_before_any_call);
    in_new_thread(fork_after_a_region);
    fork_inside_a_region();
  }
  STORE(stop, 1);
  for (int i = 0; i < COUNT(busy); i++) pthread_join(busy[i], NULL);
}
