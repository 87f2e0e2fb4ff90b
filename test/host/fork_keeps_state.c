// A forked child inherits the settings that its parent made through the API, its locks, and the
// forking thread's threadprivate data.
// RUN: %compile && %run
#include "process.h"

static omp_nest_lock_t lock, held;
static int threads, mine;
#pragma omp threadprivate(mine)

static void child(void) {
  omp_sched_t kind;
  int chunk;
  omp_get_schedule(&kind, &chunk);
  EXPECT_EQ(omp_get_max_threads(), threads);
  EXPECT_EQ(kind, omp_sched_guided);
  EXPECT_EQ(chunk, 7);
  omp_set_nest_lock(&lock);
  EXPECT_EQ(omp_test_nest_lock(&lock), 2);
  EXPECT_EQ(omp_test_nest_lock(&held), 2);
#pragma omp parallel copyin(mine)
  {
    EXPECT_EQ(omp_get_num_threads(), threads);
    EXPECT_EQ(mine, 42);
  }
}

int main(void) {
  threads = omp_get_max_threads() + 1;
  mine = 42;
  omp_set_num_threads(threads);
  omp_set_schedule(omp_sched_guided, 7);
  omp_init_nest_lock(&lock);
  omp_init_nest_lock(&held);
  omp_set_nest_lock(&held);
  in_child(child);
  EXPECT_EQ(members_of(threads), threads);
  in_child(child);
}
