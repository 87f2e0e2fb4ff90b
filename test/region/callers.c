// Each of the program's own threads may open regions at once. It keeps its workers, in their order,
// and so their threadprivate data, whatever the others do.
// RUN: %compile -pthread && %run
#include "check.h"
#include <pthread.h>

static int mark, copied[100];
#pragma omp threadprivate(mark, copied)

static void *caller(void *argument) {
  int id = *(int *)argument, size = 2 + id;
  EXPECT_EQ(omp_get_level(), 0);
  EXPECT_EQ(omp_get_thread_num(), 0);
  omp_set_num_threads(size);
#pragma omp parallel
  mark = 100 * id + omp_get_thread_num();
  for (int round = 0; round < 200; round++) {
    int sum = 0;
    copied[99] = round + id;
#pragma omp parallel copyin(copied)
    {
      EXPECT_EQ(omp_get_num_threads(), size);
      EXPECT_EQ(mark, 100 * id + omp_get_thread_num());
      EXPECT_EQ(copied[99], round + id);
      copied[99] = -1;
#pragma omp for schedule(dynamic) reduction(+ : sum)
      for (int i = 1; i <= 100; i++) sum += i;
    }
    EXPECT_EQ(sum, 5050);
    // Programs rely on the data outliving a smaller team in between.
    if (round % 10 == 0) EXPECT_EQ(members_of(1 + round % 20 / 10), 1 + round % 20 / 10);
  }
  return NULL;
}

static void run_callers(int count) {
  pthread_t threads[count];
  int ids[count];
  for (int i = 0; i < count; i++) {
    ids[i] = i;
    pthread_create(&threads[i], NULL, caller, &ids[i]);
  }
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
}

int main(void) {
  omp_set_num_threads(3);
#pragma omp parallel
  mark = -omp_get_thread_num();
  run_callers(5);
#pragma omp parallel
  {
    EXPECT_EQ(mark, -omp_get_thread_num());
    run_callers(1); // a thread that a member starts is outside the region
  }
  EXPECT_EQ(omp_get_max_threads(), 3);
}
