// Regions, loops, sections and taskgroups can be cancelled if OMP_CANCELLATION allows it, and the team works on afterwards.
// RUN: %compile && env OMP_CANCELLATION=true %run | FileCheck %s -DSTATE=1
// RUN: %run | FileCheck %s -DSTATE=0
// CHECK: cancellation [[STATE]]
#include "check.h"

static int enabled;

static void team_still_works(int size) {
  int sum = 0, singles = 0;
#pragma omp parallel
  for (int round = 0; round < 10; round++) {
#pragma omp for schedule(dynamic)
    for (int i = 1; i <= 100; i++) ADD(sum, i);
#pragma omp single
#pragma omp task
    singles += omp_get_num_threads();
#pragma omp cancellation point parallel
  }
  EXPECT_EQ(sum, 50500);
  EXPECT_EQ(singles, 10 * size);
}

// The others wait in a barrier, asleep or not, or have gone on into constructs that the canceller never meets.
static void region(int size) {
  for (int round = 0; round < 12; round++) {
    int passed = 0;
#pragma omp parallel
    {
      if (omp_get_thread_num() == round % size) {
        if (round % 2) sleep_us(2000);
#pragma omp cancel parallel
      }
#pragma omp task
      sleep_us(1);
      if (round % 3 == 0) {
#pragma omp barrier
      } else if (round % 3 == 1) {
#pragma omp for schedule(dynamic)
        for (int i = 0; i < 50; i++) sleep_us(0);
      } else {
#pragma omp single nowait
        sleep_us(1);
#pragma omp barrier
      }
      ADD(passed, 1);
    }
    EXPECT_EQ(passed, enabled ? 0 : size);
    if (round % 4 == 0) team_still_works(size);
  }
}

// With cancellation on, only a cancellation point ends this wait.
#define UNTIL_CANCELLED(point) \
  while (enabled) {            \
    sleep_us(50);              \
    _Pragma(point)             \
  }

static void cancellation_points(int size) {
  int passed = 0;
#pragma omp parallel
  {
#pragma omp cancel parallel if (omp_get_thread_num() == size - 1)
    UNTIL_CANCELLED("omp cancellation point parallel")
    ADD(passed, 1);
  }
  EXPECT_EQ(passed, enabled ? 0 : size);
}

static void worksharing(int size) {
  enum { TRIPS = 200, ROUNDS = 10 };
  int finished = 0, uncancelled = 0, passed = 0;
#pragma omp parallel
  for (int round = 0; round < ROUNDS; round++) {
#pragma omp for schedule(monotonic : dynamic)
    for (int i = 0; i < TRIPS; i++) {
#pragma omp cancel for if (i == 0)
      UNTIL_CANCELLED("omp cancellation point for")
      ADD(finished, 1);
    }
#pragma omp for schedule(static)
    for (int i = 0; i < TRIPS; i++) {
#pragma omp cancel for if (i == 0)
      UNTIL_CANCELLED("omp cancellation point for")
      ADD(finished, 1);
    }
#pragma omp sections
    {
      {
#pragma omp cancel sections
        ADD(finished, 1);
      }
#pragma omp section
      {
        UNTIL_CANCELLED("omp cancellation point sections")
        ADD(finished, 1);
      }
    }
    // The cancellation ended with its construct.
#pragma omp for schedule(dynamic)
    for (int i = 0; i < TRIPS; i++) {
#pragma omp cancel for if (i < 0)
      ADD(uncancelled, 1);
    }
    ADD(passed, 1);
  }
  EXPECT_EQ(finished, enabled ? 0 : ROUNDS * (2 * TRIPS + 2));
  EXPECT_EQ(uncancelled, ROUNDS * TRIPS);
  EXPECT_EQ(passed, ROUNDS * size);
}

static void taskgroup(int size) {
  int first = 0, later = 0, outside = 0;
#pragma omp parallel
#pragma omp single
#pragma omp taskgroup
  {
#pragma omp taskgroup
    {
#pragma omp task depend(out : first)
      {
#pragma omp cancel taskgroup
        first = 1;
      }
      // Tasks that start after the cancellation are discarded, or stop at their first cancellation point.
      for (int i = 0; i < 100; i++) {
#pragma omp task depend(in : first)
        {
#pragma omp cancellation point taskgroup
          ADD(later, 1);
        }
      }
    }
#pragma omp task
    {
#pragma omp cancellation point taskgroup
      outside = size;
    }
  }
  EXPECT(first == !enabled && later == (enabled ? 0 : 100) && outside == size);
}

int main(void) {
  enabled = omp_get_cancellation();
  for_each_team_size(region);
  for_each_team_size(cancellation_points);
  for_each_team_size(worksharing);
  for_each_team_size(taskgroup);
  for_each_team_size(team_still_works);
  printf("cancellation %d\n", enabled);
}
