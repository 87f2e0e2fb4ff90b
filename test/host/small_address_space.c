// A two-thread program runs under a 400 MiB limit on address space, and can still allocate 128 MiB of its own.
// RUN: %compile && ulimit -v 409600 && %run
#include "check.h"

int main(void) {
  EXPECT_EQ(members_of(2), 2);
  void *volatile data = malloc(128 << 20);
  EXPECT(data);
}
