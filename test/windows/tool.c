// A tool is found among the DLLs that OMP_TOOL_LIBRARIES lists, and is finalized however the process ends.
// REQUIRES: gcc
// RUN: %compile && %cc %openmp -fno-openmp -shared -DWITNESS_IS_LIBRARY -x c %S/../ompt/Inputs/witness.h -o %t.dll -L%weft/lib -lomp
// RUN: export 'OMP_TOOL_LIBRARIES=C:\absent.dll;;kernel32.dll;%t.dll'
// RUN: env OMP_TOOL_VERBOSE_INIT=stderr %run 2>&1 | FileCheck %s
// CHECK: the process has no ompt_start_tool
// CHECK-NEXT: C:\absent.dll cannot be loaded: {{.+}}
// CHECK-NEXT: kernel32.dll has no ompt_start_tool
// CHECK-NEXT: offers a tool
// CHECK: finalized with 0 threads and 0 tasks left
//
// Without exit, the workers are killed before the tool can hear of their end.
// RUN: %run abruptly 2>&1 | FileCheck %s --check-prefix=ABRUPT
// ABRUPT: finalized with 2 threads
#include "check.h"
#include <windows.h>

int main(int argc, char **argv) {
  EXPECT_EQ(members_of(3), 3);
  if (argc > 1 && argv[1][0]) ExitProcess(0);
}
