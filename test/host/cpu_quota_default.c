// With no thread count requested, the default team is as large as the affinity mask and the container's
// CPU quota allow. The quota only shows where one is in force; Go tests cover recorded cgroup trees.
// RUN: %compile && %run
// RUN: taskset -c "$(sed -nE 's/^Cpus_allowed_list:\s*([0-9]+).*/\1/p' /proc/self/status)" %run
#define _GNU_SOURCE
#include "check.h"
#include <sched.h>

static void read_numbers(const char *path, long *first, long *second) {
  FILE *file = fopen(path, "r");
  if (!file) return;
  if (fscanf(file, "%ld", first) == 1 && second) EXPECT_EQ(fscanf(file, "%ld", second), 1);
  fclose(file);
}

int main(void) {
  long quota = -1, period = 100000;
  read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", &quota, NULL);
  read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_period_us", &period, NULL);
  read_numbers("/sys/fs/cgroup/cpu.max", &quota, &period);
  cpu_set_t visible;
  sched_getaffinity(0, sizeof visible, &visible);
  int members = 0;
#pragma omp parallel
  ADD(members, 1);
  EXPECT(members >= 1 && members <= CPU_COUNT(&visible));
  if (quota > 0) EXPECT(members <= (quota + period - 1) / period);
}
