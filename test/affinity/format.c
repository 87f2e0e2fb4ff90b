// The format routines truncate and report whole lengths, and a team prints its lines exactly when something changed.
// RUN: %compile && env OMP_DISPLAY_AFFINITY=true 'OMP_AFFINITY_FORMAT=%%L:%%N@%%a' 'OMP_PLACES={0:8192}:4:0' %run \
// RUN:   | FileCheck %s --match-full-lines --implicit-check-not='{{.}}'
#include "check.h"
#include <string.h>

static int entered; // keeps the compiler from dropping a region

static void serialized(int active) {
#pragma omp parallel if (active)
  ADD(entered, 1);
}

int main(void) {
  char buffer[16];
  EXPECT_EQ(omp_get_affinity_format(NULL, 0), 8);
  EXPECT_EQ(omp_get_affinity_format(buffer, 3), 8);
  EXPECT(!strcmp(buffer, "%L"));
  EXPECT_EQ(omp_capture_affinity(buffer, sizeof buffer, ""), 6);
  EXPECT(!strcmp(buffer, "0:1@-1"));
  EXPECT_EQ(omp_capture_affinity(buffer, sizeof buffer, "%0.1000N"), 1000);
  EXPECT(!strcmp(buffer, "000000000000000"));
  omp_display_affinity("%t of %T, 100%%"); // CHECK: 0 of 1, 100%

  members_of(2); // CHECK-COUNT-2: 1:2@0
  members_of(2);
  members_of(3); // CHECK-COUNT-3: 1:3@0
  puts("places"); // CHECK: places
#pragma omp parallel num_threads(3) proc_bind(close)
  ADD(entered, 1); // CHECK-COUNT-3: 1:3@0
  serialized(0);   // CHECK: 1:1@0
  serialized(0);
  puts("nested"); // CHECK: nested
  for (int round = 0; round < 2; round++) { // only the worker's last line differs, yet both print again
#pragma omp parallel num_threads(2)
    {
#pragma omp barrier
      if (omp_get_thread_num() == 1) serialized(0);
    }
  }
  // CHECK-COUNT-2: 1:2@0
  // CHECK: 2:1@1
  // CHECK-COUNT-2: 1:2@0
  // CHECK: 2:1@1

  strcpy(buffer, "set %n");
  omp_set_affinity_format(buffer);
  buffer[0] = 0;
  omp_display_affinity(NULL); // CHECK: set 0
}
