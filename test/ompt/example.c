// The example tool books each wait under its kind.
// RUN: %cc %openmp -fno-openmp -shared -fPIC -pthread %root/examples/waits.c -o %t.so
// RUN: %compile && env OMP_TOOL_LIBRARIES=%t.so %run 2>&1 | sort | FileCheck %s
// CHECK: thread 0 worked {{[0-9.]*[1-9][0-9.]*}} s, {{.*}} 0.000 s for tasks
// CHECK-NEXT: thread 1 {{.*}} waited {{[0-9.]*[1-9][0-9.]*}} s at barriers, 0.000 s for tasks
// CHECK-NOT: thread
#include "check.h"

int main(void) {
  int arriving = 0;
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 0) {
    AWAIT(LOAD(arriving));
    sleep_us(200000);
  } else {
    STORE(arriving, 1);
  }
}
