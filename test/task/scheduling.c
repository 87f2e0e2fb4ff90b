// Tasks are really deferred, sleeping members wake for them, and tied tasks keep the scheduling constraint.
// RUN: %compile && %run && env OMP_MAX_TASK_PRIORITY=9 OMP_WAIT_POLICY=passive %run
#include "check.h"

// The tasks wait for something that their creator does afterwards, so running one at once would hang.
static void tasks_are_deferred(int size) {
  if (size == 1) return;
  for (int round = 0; round < 3; round++) {
    int released = 0, ran = 0;
#pragma omp parallel
#pragma omp single
    {
      // A burst of tiny tasks must not teach the runtime to run the next ones at once.
      for (int i = 0; i < 3000 * round; i++) {
#pragma omp task
        ADD(ran, 1);
      }
#pragma omp taskwait
      for (int i = 0; i < 16; i++) {
#pragma omp task
        {
          AWAIT(LOAD(released));
          ADD(ran, 1);
        }
      }
      STORE(released, 1);
    }
    EXPECT_EQ(ran, 3000 * round + 16);
  }
}

// All members must be in a task at once, although they were asleep and the creator meets no scheduling point.
static void sleepers_wake(int size) {
  int started = 0;
#pragma omp parallel
  for (int round = 1; round <= 2; round++) {
    if (round == 2) {
#pragma omp barrier
    }
    if (omp_get_thread_num() != size / round / 2) continue;
    sleep_us(20000);
    int all = round * (size - 1);
    for (int i = 1; i < size; i++) {
#pragma omp task
      {
        ADD(started, 1);
        AWAIT(LOAD(started) >= all);
      }
    }
    AWAIT(LOAD(started) >= all);
  }
}

// A tied task that holds a lock across a scheduling point deadlocks if its thread starts a sibling there.
static void tied_constraint(int size) {
  int entries = 0, children = 0;
#pragma omp parallel
  for (int i = 0; i < 200 / size; i++) {
#pragma omp task priority(i % 10)
#pragma omp critical
    {
      entries++;
      for (int k = 0; k < 3; k++) {
#pragma omp task priority(k)
        ADD(children, 1);
#pragma omp taskyield
      }
#pragma omp taskwait
#pragma omp taskgroup
#pragma omp task
      ADD(children, 1);
    }
  }
  EXPECT_EQ(entries, 200 / size * size);
  EXPECT_EQ(children, 4 * entries);
}

// Urgent tasks wait for children of the lowest priority, which lie behind urgent tasks that they may not start.
static void mixed_priorities(int size) {
  int ran = 0;
#pragma omp parallel
#pragma omp single
  for (int i = 0; i < 500; i++) {
#pragma omp task priority(9 - i % 3)
    {
#pragma omp task priority(0)
      ADD(ran, size);
#pragma omp taskwait
    }
  }
  EXPECT_EQ(ran, 500 * size);
}

// The other member is kept away, so the creator runs the tasks in its own order.
static void higher_priority_first(void) {
  static const int priorities[] = {2, 7, 0, 9, 4};
  int previous = 9, done = 0;
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 0) {
    for (int i = 0; i < COUNT(priorities); i++) {
#pragma omp task priority(priorities[i])
      {
        EXPECT(priorities[i] <= previous);
        previous = priorities[i];
      }
    }
#pragma omp taskwait
    STORE(done, 1);
  } else {
    AWAIT(LOAD(done));
  }
}

int main(void) {
  for_each_team_size(tasks_are_deferred);
  for_each_team_size(sleepers_wake);
  for_each_team_size(tied_constraint);
  for_each_team_size(mixed_priorities);
  if (omp_get_max_task_priority() == 9) higher_priority_first();
}
