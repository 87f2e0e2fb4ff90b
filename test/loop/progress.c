// A dynamic loop does not depend on any one member: the others finish it while one is held up,
// and run far ahead of it through loops without barriers.
// RUN: %compile && %run
#include "check.h"

enum { TRIPS = 1000 };

// Programs use schedule(dynamic, 1) for uneven work, so one slow iteration must hold up no other.
static void slow_iteration(int size) {
  if (size == 1) return;
  for (int slow = 0; slow < TRIPS; slow += 333) {
    int done = 0;
#pragma omp parallel for schedule(dynamic)
    for (int i = 0; i < TRIPS; i++) {
      if (i == slow) AWAIT(LOAD(done) == TRIPS - 1);
      ADD(done, 1);
    }
    EXPECT_EQ(done, TRIPS);
  }
}

static void absent_member(int size) {
  if (size == 1) return;
  int done = 0;
#pragma omp parallel
  {
    if (omp_get_thread_num() == size - 1) AWAIT(LOAD(done) == 2 * TRIPS);
#pragma omp for schedule(dynamic, 3) nowait
    for (int i = 0; i < TRIPS; i++) ADD(done, 1);
#pragma omp for schedule(guided) nowait
    for (int i = 0; i < TRIPS; i++) ADD(done, 1);
  }
  EXPECT_EQ(done, 2 * TRIPS);
}

static void many_loops_without_barriers(int size) {
  enum { LOOPS = 300 };
  int sums[LOOPS] = {0};
#pragma omp parallel
  for (int loop = 0; loop < LOOPS; loop++) {
    if (loop % 100 == 0 && omp_get_thread_num() == loop / 100 % size) sleep_us(2000);
    omp_set_schedule((omp_sched_t)(1 + loop % 4), loop % 3);
#pragma omp for schedule(runtime) nowait
    for (int i = 0; i < loop; i++) ADD(sums[loop], i + 1);
#pragma omp single nowait
    ADD(sums[loop], 1);
  }
  for (int loop = 0; loop < LOOPS; loop++) EXPECT_EQ(sums[loop], loop * (loop + 1) / 2 + 1);
}

// Short loops back to back make owners and thieves meet on the last iterations.
static void contended_ends(void) {
  enum { LOOPS = 20000 };
  long long total = 0;
#pragma omp parallel num_threads(3) reduction(+ : total)
  for (int loop = 0; loop < LOOPS; loop++) {
#pragma omp for schedule(nonmonotonic : dynamic) nowait
    for (int i = 0; i < 31; i++) total += 1L << i;
  }
  EXPECT_EQ(total, LOOPS * ((1LL << 31) - 1));
}

int main(void) {
  for_each_team_size(slow_iteration);
  for_each_team_size(absent_member);
  for_each_team_size(many_loops_without_barriers);
  contended_ends();
}
