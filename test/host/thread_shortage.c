// When the system refuses to create all the threads asked for, the team is smaller and the result right.
// RUN: %compile && env OMP_STACKSIZE=1G %run
#include "process.h"
#include <sys/resource.h>

int main(void) {
  omp_set_num_threads(16);
  omp_set_max_active_levels(2);
  // Room for two more 1 GiB stacks, not for fifteen.
  rlim_t bytes = (status_field("VmSize:") + 2600 * 1024L) * 1024;
  EXPECT_EQ(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}), 0);
  for (int round = 0; round < 2; round++) {
    int sum = 0, members = 0;
#pragma omp parallel
    {
      ADD(members, 1);
      EXPECT(members_of(4) >= 1);
#pragma omp for reduction(+ : sum)
      for (int i = 1; i <= 1000; i++) sum += i;
      EXPECT_EQ(omp_get_num_threads(), members);
    }
    EXPECT_EQ(sum, 500500);
    EXPECT(members < 16);
  }
}
