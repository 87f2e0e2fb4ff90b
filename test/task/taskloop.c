// A taskloop covers each iteration once, in tasks whose number and sizes follow its clauses.
// RUN: %compile && %run
#include "check.h"
#include <limits.h>

enum { TRIPS = 1003 };
static int hits[TRIPS], begins_task[TRIPS];
static struct {
  int tasks, smallest, largest, final;
} shape;

static void measure(int trips) {
  shape = (__typeof__(shape)){.smallest = INT_MAX};
  for (int i = trips - 1, end = trips; i >= 0; i--) {
    EXPECT_EQ(hits[i], 1);
    if (!begins_task[i]) continue;
    int size = end - i;
    if (!shape.tasks++) shape.final = size;
    else if (size < shape.smallest) shape.smallest = size;
    if (size > shape.largest) shape.largest = size;
    end = i;
  }
  for (int i = 0; i < TRIPS; i++) hits[i] = begins_task[i] = 0;
}

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define TASKLOOP(type, first, relation, step, trips, ...)                          \
  {                                                                                \
    type start = first, end = start + (type)(step) * trips;                        \
    int fresh = 1, last = -1;                                                      \
    PRAGMA(omp taskloop firstprivate(fresh) lastprivate(last) __VA_ARGS__)         \
    for (type i = start; i relation end; i += step) {                              \
      last = (long long)(i - start) / (step);                                      \
      begins_task[last] = fresh;                                                   \
      fresh = 0;                                                                   \
      ADD(hits[last], 1);                                                          \
    }                                                                              \
    if (trips > 0) EXPECT_EQ(last, trips - 1);                                     \
    measure(trips);                                                                \
  }

static volatile unsigned long long top = ULLONG_MAX;

static void shapes(void) {
  TASKLOOP(int, 0, <, 1, TRIPS, )
  TASKLOOP(int, 5, <, 1, 0, )
  EXPECT_EQ(shape.tasks, 0);
  TASKLOOP(long long, 5, <, 1, -4, grainsize(10))
  TASKLOOP(size_t, 5, <, 1, -4, grainsize(10))
  TASKLOOP(int, -500, <, 3, TRIPS, grainsize(100))
  EXPECT(shape.smallest >= 100 && shape.final >= 100 && shape.largest < 200);
  TASKLOOP(int, 0, <, 1, 10, grainsize(100))
  EXPECT_EQ(shape.tasks, 1);
  TASKLOOP(long, 0, >, -2, TRIPS, grainsize(strict : 100))
  EXPECT(shape.smallest == 100 && shape.largest == 100 && shape.final == 3);
  TASKLOOP(long, LONG_MAX - TRIPS, <, 1, TRIPS, num_tasks(7))
  EXPECT_EQ(shape.tasks, 7);
  TASKLOOP(long, LONG_MIN + 30, >, -3, 10, num_tasks(50))
  EXPECT_EQ(shape.tasks, 10);
  TASKLOOP(unsigned, 0, <, 1, TRIPS, num_tasks(strict : 10) untied)
  EXPECT(shape.tasks == 10 && shape.largest == 101 && shape.final == 100);
  TASKLOOP(unsigned long long, top - 2 * TRIPS, <, 2, TRIPS, grainsize(1) priority(1))
  EXPECT_EQ(shape.tasks, TRIPS);
  TASKLOOP(unsigned long long, top, >, -5, TRIPS, num_tasks(4) if (0))
  EXPECT_EQ(shape.tasks, 4);
}

static void groups(int size) {
  int descendants = 0, released = size == 1, ungrouped = 0;
#pragma omp taskloop collapse(2) shared(descendants)
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < 10; j++) {
#pragma omp task shared(descendants)
      ADD(descendants, 10 * i + j);
    }
  EXPECT_EQ(LOAD(descendants), 4950);
#pragma omp taskloop nogroup num_tasks(4) final(1) shared(released, ungrouped)
  for (int i = 0; i < 8; i++) {
    AWAIT(LOAD(released));
    ADD(ungrouped, omp_in_final());
  }
  STORE(released, 1);
#pragma omp taskwait
  EXPECT_EQ(ungrouped, 8);
}

static void in_team(int size) {
#pragma omp parallel
#pragma omp single
  {
    shapes();
    groups(size);
  }
}

int main(void) {
  shapes();
  for_each_team_size(in_team);
}
