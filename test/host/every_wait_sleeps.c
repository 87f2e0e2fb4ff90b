// A thread that waits long uses almost no CPU, whatever it waits for.
// RUN: %compile && %run
#include "process.h"

enum { DELAY_US = 200000 };
static int begun;

static void delay(void) {
  STORE(begun, 1);
  sleep_us(DELAY_US);
}

// Lets member 0 through at once, and the other only when the delay has begun.
static int go_first(void) {
  if (omp_get_thread_num() == 0) return 1;
  AWAIT(LOAD(begun));
  return 0;
}

static void barrier(void) {
  if (go_first()) delay();
#pragma omp barrier
}

static void join(void) {
  if (omp_get_thread_num() == 1) delay();
}

static omp_lock_t simple;
static void lock(void) {
  int first = go_first();
  omp_set_lock(&simple);
  if (first) delay();
  omp_unset_lock(&simple);
}

static omp_nest_lock_t nestable;
static void nest_lock(void) {
  int first = go_first();
  omp_set_nest_lock(&nestable);
  if (first) delay();
  omp_unset_nest_lock(&nestable);
}

static void critical(void) {
  int first = go_first();
#pragma omp critical
  if (first) delay();
}

static void ordered(void) {
#pragma omp for ordered schedule(static, 1)
  for (int i = 0; i < 2; i++) {
#pragma omp ordered
    if (i == 0) delay();
  }
}

static void doacross(void) {
#pragma omp for ordered(1) schedule(static, 1)
  for (int i = 0; i < 2; i++) {
#pragma omp ordered depend(sink : i - 1)
    if (i == 0) delay();
#pragma omp ordered depend(source)
  }
}

static void copyprivate(void) {
  int value = 0;
#pragma omp single copyprivate(value)
  value = (delay(), 1);
  EXPECT_EQ(value, 1);
}

// Member 0 has left a slow task to the other member when it starts to wait.
static void hand_over_slow_task(void) {
#pragma omp task depend(out : begun)
  delay();
  AWAIT(LOAD(begun));
}

static void taskwait(void) {
  if (omp_get_thread_num()) return;
  hand_over_slow_task();
#pragma omp taskwait
}

static void taskgroup(void) {
  if (omp_get_thread_num()) return;
#pragma omp taskgroup
  hand_over_slow_task();
}

static void dependence(void) {
  if (omp_get_thread_num()) return;
  hand_over_slow_task();
#pragma omp taskwait depend(in : begun)
}

// Member 1 runs through many loops while member 0 has yet to start the first.
static void loops_far_ahead(void) {
  if (go_first()) delay();
  for (int round = 0; round < 100; round++) {
#pragma omp for schedule(dynamic) nowait
    for (int i = 0; i < 4; i++) ADD(begun, 1);
  }
}

static void expect_sleep(const char *name, void (*wait)(void)) {
  begun = 0;
  double start = cpu_seconds();
#pragma omp parallel num_threads(2)
  wait();
  double used = cpu_seconds() - start;
  if (used > DELAY_US * 0.25e-6) FAIL("%s used %.3f s of CPU", name, used);
}

#define EXPECT_SLEEP(wait) expect_sleep(#wait, wait)

int main(void) {
  omp_init_lock(&simple);
  omp_init_nest_lock(&nestable);
  EXPECT_SLEEP(barrier);
  EXPECT_SLEEP(join);
  EXPECT_SLEEP(lock);
  EXPECT_SLEEP(nest_lock);
  EXPECT_SLEEP(critical);
  EXPECT_SLEEP(ordered);
  EXPECT_SLEEP(doacross);
  EXPECT_SLEEP(copyprivate);
  EXPECT_SLEEP(taskwait);
  EXPECT_SLEEP(taskgroup);
  EXPECT_SLEEP(dependence);
  EXPECT_SLEEP(loops_far_ahead);
}
