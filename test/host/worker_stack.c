// A worker's default stack is no smaller than under libomp or libgomp: the limit on the main thread's
// stack, and 64 MiB where there is none. OMP_STACKSIZE overrides it.
// RUN: %compile
// RUN: (ulimit -s 8192 && %run 8)
// RUN: (ulimit -s 1024 && %run 1)
// RUN: if [ $(ulimit -H -s) = unlimited ]; then (ulimit -s 131072 && %run 128) && (ulimit -s unlimited && %run 64); fi
// RUN: env OMP_STACKSIZE=40M %run 40
#include "check.h"

// Touches each page from the top down, so that an overflow meets the guard page.
__attribute__((noinline)) static int use_stack(long bytes) {
  volatile char frame[bytes];
  for (long i = bytes - 1; i >= 0; i -= 4096) frame[i] = 1;
  return frame[bytes - 1];
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  long bytes = (atol(argv[1]) << 20) - (64 << 10);
  int done = 0;
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) done = use_stack(bytes);
  EXPECT(done);
}
