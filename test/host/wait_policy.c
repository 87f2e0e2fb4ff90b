// An explicit wait policy decides whether an idle worker sleeps. The kernel's state letter for the
// thread tells, however busy the machine is: R for running or ready to, S for asleep.
// REQUIRES: multicore
// RUN: %compile
// RUN: %run S
// RUN: env OMP_WAIT_POLICY=passive %run S
// RUN: env KMP_BLOCKTIME=0 %run S
// RUN: env GOMP_SPINCOUNT=0 %run S
// RUN: env OMP_WAIT_POLICY=active %run R
// RUN: env KMP_BLOCKTIME=infinite %run R
// RUN: env KMP_BLOCKTIME=20000 %run R
// RUN: env GOMP_SPINCOUNT=infinite %run R
#define _GNU_SOURCE
#include "process.h"

static char state_of(pid_t thread) {
  char path[64], state = '?';
  snprintf(path, sizeof path, "/proc/self/task/%d/stat", thread);
  FILE *stat = fopen(path, "r");
  EXPECT(stat && fscanf(stat, "%*d (%*[^)]) %c", &state) == 1);
  fclose(stat);
  return state;
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  pid_t worker = 0;
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) worker = gettid();
  if (argv[1][0] == 'S') {
    AWAIT(state_of(worker) == 'S');
  } else {
    sleep_us(250000);
    EXPECT_EQ(state_of(worker), 'R');
  }
}
