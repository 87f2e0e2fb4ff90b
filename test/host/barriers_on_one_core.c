// When two members end up sharing a core, a waiter gives way to the thread that it waits for.
// A barrier then costs well under half a millisecond of CPU.
// RUN: %compile && %run
#define _GNU_SOURCE
#include "process.h"
#include <sched.h>

int main(void) {
  enum { ROUNDS = 500 };
  EXPECT_EQ(members_of(2), 2);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  double start = cpu_seconds();
#pragma omp parallel num_threads(2)
  {
    EXPECT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    for (int i = 0; i < ROUNDS; i++) {
#pragma omp barrier
    }
  }
  double ms = 1000 * (cpu_seconds() - start) / ROUNDS;
  if (ms > 0.5) FAIL("each barrier cost %.2f ms of CPU", ms);
}
