// Loading the runtime leaves the CPU mask alone even with OMP_PROC_BIND set, so programs started
// before any region still see every CPU. Without binding, regions leave it alone too.
// REQUIRES: multicore
// RUN: %compile && env OMP_PROC_BIND=true OMP_PLACES=threads %run $(nproc) && %run $(nproc)
#define _GNU_SOURCE
#include "check.h"
#include <sched.h>

static int allowed_cpus(void) {
  cpu_set_t mask;
  EXPECT_EQ(sched_getaffinity(0, sizeof mask, &mask), 0);
  return CPU_COUNT(&mask);
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  int cpus = atoi(argv[1]);
  EXPECT_EQ(allowed_cpus(), cpus);
  if (getenv("OMP_PROC_BIND")) {
    EXPECT_EQ(omp_get_num_places(), cpus);
    return 0;
  }
#pragma omp parallel num_threads(3)
  EXPECT_EQ(allowed_cpus(), cpus);
  EXPECT_EQ(allowed_cpus(), cpus);
}
