// Variables reach the ICVs, bad values get one line each, and the kmp_ routines change what the variables set.
// DEFINE: %{settings} = $'OMP_NUM_THREADS="3,2"\r' OMP_STACKSIZE=9m KMP_BLOCKTIME=300us OMP_DYNAMIC=maybe
// RUN: %compile && env %{settings} OMP_DISPLAY_ENV=true %run 2>&1 | FileCheck %s --implicit-check-not=weft:
// RUN: env %{settings} KMP_WARNINGS=0 %run 2>&1 | not grep weft:
// RUN: env %{settings} %run quiet 2>&1 | not grep weft:
#include "check.h"
#include <limits.h>

// CHECK: weft: ignoring OMP_DYNAMIC="maybe": expected true or false
// CHECK: OPENMP DISPLAY ENVIRONMENT BEGIN
// CHECK-NEXT: _OPENMP='202111'
// CHECK-NOT: KMP_
// CHECK: [host] OMP_NUM_THREADS='3,2'
// CHECK-NOT: KMP_
// CHECK: OPENMP DISPLAY ENVIRONMENT END

// Apart from main, since clang enters the runtime at the top of a function that has a region.
__attribute__((noinline)) static void check(void) {
  EXPECT(!omp_get_dynamic());
  int members = 0;
#pragma omp parallel
#pragma omp parallel
  ADD(members, 1);
  EXPECT_EQ(members, 6);

  EXPECT_EQ(kmp_get_stacksize(), 9 << 20);
  kmp_set_stacksize_s((size_t)3 << 30);
  kmp_set_stacksize(-1); // CHECK: weft: ignoring kmp_set_stacksize
  EXPECT_EQ(kmp_get_stacksize(), INT_MAX);
  kmp_set_stacksize(5 << 20);

  EXPECT_EQ(kmp_get_blocktime(), 1);
  kmp_set_library_turnaround();
  EXPECT(kmp_get_library() == 2 && kmp_get_blocktime() == INT_MAX);
  kmp_set_library_serial();
  EXPECT_EQ(omp_get_max_threads(), 1);
  kmp_set_library(3);
  EXPECT_EQ(omp_get_max_threads(), 3);
  kmp_set_blocktime(7);

  omp_set_num_threads(4);
  omp_display_env(1);
  // CHECK: OMP_NUM_THREADS='3,2'
  // CHECK: KMP_BLOCKTIME='300us'
  // CHECK: OMP_STACKSIZE='9M'

  kmp_set_defaults("OMP_SCHEDULE=guided,5|OMP_PLACES={0:8192}:2:0\nOMP_NUM_TEAMS=none"); // CHECK: weft: ignoring OMP_NUM_TEAMS="none"
  omp_sched_t kind;
  int chunk;
  omp_get_schedule(&kind, &chunk);
  EXPECT(kind == omp_sched_guided && chunk == 5);
  EXPECT(omp_get_max_threads() == 4 && kmp_get_blocktime() == 7 && kmp_get_stacksize_s() == 5 << 20);
#pragma omp parallel num_threads(2)
  EXPECT_EQ(omp_get_place_num(), omp_get_thread_num());
  kmp_set_defaults("OMP_PLACES=sockets(1)");
  EXPECT_EQ(omp_get_num_places(), 2);
}

int main(int argc, char **argv) {
  (void)argv;
  if (argc > 1) kmp_set_warnings_off();
  check();
}
