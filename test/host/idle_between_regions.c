// A program that runs a tiny region ten times a second and sleeps in between is mostly idle.
// RUN: %compile && %run
#include "process.h"

int main(void) {
  double start = cpu_seconds();
  for (int i = 0; i < 10; i++) {
    EXPECT_EQ(members_of(2), 2);
    sleep_us(100000);
  }
  double used = cpu_seconds() - start;
  if (used > 0.25) FAIL("%.2f s of CPU used during 1 s of sleep", used);
}
