// A request past one of the documented limits gets one line on stderr, starts no thread for it, and the program goes on.
// RUN: %compile && export OMP_NUM_THREADS=3
// RUN: for call in clause routine format; do %run $call 2>&1 | FileCheck %s --implicit-check-not={{.}} || exit; done
// RUN: for setting in OMP_NUM_THREADS=32769 'OMP_PLACES={0}:8193:0' 'OMP_PLACES={0:2000000000}' GOMP_CPU_AFFINITY=0-2000000000 \
// RUN:   OMP_PROC_BIND=$(printf 'close,%%.0s' {1..255})close OMP_STACKSIZE=2T; do \
// RUN:   env $setting %run 2>&1 | FileCheck %s --implicit-check-not={{.}} || exit; done
// CHECK: {{^weft: .+}}
// CHECK-NEXT: went on
#include "process.h"
#include <limits.h>

int main(int argc, char **argv) {
  const char *call = argv[argc - 1];
  int usual = omp_get_max_threads();
  char text[16];
  if (!strcmp(call, "clause")) EXPECT_EQ(members_of(INT_MAX), usual);
  if (!strcmp(call, "routine")) omp_set_num_threads(32769);
  if (!strcmp(call, "format")) EXPECT(omp_capture_affinity(text, sizeof text, "%65537n") < sizeof text);
  EXPECT_EQ(omp_get_max_threads(), usual);
  EXPECT_EQ(members_of(usual), usual);
  EXPECT_EQ(status_field("Threads:"), usual);
  omp_set_max_active_levels(INT_MAX);
  EXPECT_EQ(omp_get_max_active_levels(), 255);
  puts("went on");
}
