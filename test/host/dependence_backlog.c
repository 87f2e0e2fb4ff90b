// A producer that creates dependent tasks faster than they finish is slowed down, so a chain
// of 200000 tasks behind a slow one needs only modest memory.
// RUN: %compile && %run
#include "process.h"

int main(void) {
  enum { TASKS = 200000 };
  long next = 0, before = status_field("VmHWM:");
#pragma omp parallel num_threads(2)
#pragma omp single
  for (long i = 0; i < TASKS; i++) {
#pragma omp task depend(inout : next) shared(next)
    {
      if (i == 0) sleep_us(500000);
      EXPECT_EQ(next++, i);
    }
  }
  EXPECT_EQ(next, TASKS);
  long mib = (status_field("VmHWM:") - before) / 1024;
  if (mib > 32) FAIL("waiting tasks took %ld MiB", mib);
}
