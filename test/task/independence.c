// Dependences order no more than they must. Each test hangs if a task waits for one that it does not depend on.
// RUN: %compile && %run
#include "check.h"

static int x, y;

static void meet(int *arrived) {
  ADD(*arrived, 1);
  AWAIT(LOAD(*arrived) == 2);
}

static void readers_overlap(void) {
  int arrived = 0;
#pragma omp task depend(out : x)
  sleep_us(1000);
  for (int i = 0; i < 2; i++) {
#pragma omp task depend(in : x) shared(arrived)
    meet(&arrived);
  }
#pragma omp taskwait
}

// Only siblings depend on each other.
static void cousins_overlap(void) {
  int arrived = 0;
#pragma omp taskgroup
  for (int i = 0; i < 2; i++) {
#pragma omp task shared(arrived)
#pragma omp task depend(inout : x) shared(arrived)
    meet(&arrived);
  }
}

// The second member of the set goes first, as the first is not ready.
static void exclusive_tasks_reorder(void) {
  int second_ran = 0;
#pragma omp task depend(out : y) shared(second_ran)
  AWAIT(LOAD(second_ran));
#pragma omp task depend(in : y) depend(mutexinoutset : x)
  x++;
#pragma omp task depend(mutexinoutset : x) shared(second_ran)
  STORE(second_ran, 1);
#pragma omp taskwait
}

static void taskwait_waits_only_for_its_dependences(void) {
  int started = 0, released = 0;
#pragma omp task depend(out : y) shared(started, released)
  {
    STORE(started, 1);
    AWAIT(LOAD(released));
  }
  AWAIT(LOAD(started));
#pragma omp task depend(out : x)
  x = 42;
#pragma omp taskwait depend(in : x)
  EXPECT_EQ(x, 42);
  STORE(released, 1);
#pragma omp taskwait
}

// It acts as an empty task: the creator goes on, and it links what comes before and after it.
static void taskwait_nowait(void) {
  int released = 0;
#pragma omp task depend(out : x) shared(released)
  {
    AWAIT(LOAD(released));
    sleep_us(2000);
    x = 43;
  }
#ifdef __clang__
#pragma omp taskwait depend(in : x) depend(out : y) nowait
#else
  extern void GOMP_taskwait_depend_nowait(void **); // as gcc 13 and later call it
  GOMP_taskwait_depend_nowait((void *[]){(void *)2, (void *)1, &y, &x});
#endif
#pragma omp task depend(in : y)
  EXPECT_EQ(x, 43);
  STORE(released, 1);
#pragma omp taskwait
}

int main(void) {
#pragma omp parallel num_threads(3)
#pragma omp single
  for (int round = 0; round < 10; round++) {
    readers_overlap();
    cousins_overlap();
    exclusive_tasks_reorder();
    taskwait_waits_only_for_its_dependences();
    taskwait_nowait();
  }
}
