// A child that the primary thread forks inside a region can finish that region, although the other
// members did not come along, and then gets a full team.
// RUN: %compile && %run
#include "process.h"

int main(void) {
  pid_t child = -1;
#pragma omp parallel num_threads(3)
  {
#pragma omp master
    if ((child = fork()) == 0) alarm(10);
#pragma omp barrier
  }
  EXPECT_EQ(members_of(3), 3);
  if (child == 0) return 0;
  int status = -1;
  EXPECT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}
