// The error directive prints its message at run time; a warning goes on and a fatal error ends the program.
// RUN: %compile && ulimit -c 0 && { %run 2>&1 && echo survived; true; } | FileCheck %s --implicit-check-not=survived
#include "check.h"

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  // CHECK: {{^}}weft: {{.*}}100%s sure
#pragma omp error at(execution) severity(warning) message("100%s sure")
  // CHECK-NEXT: {{^}}weft: {{.+}}
#pragma omp error at(execution) severity(warning)
  // CHECK-NEXT: went on
  puts("went on");
#pragma omp parallel num_threads(3)
  if (omp_get_thread_num() == 2) {
    // CHECK-NEXT: {{^}}weft: {{.*}}the end
#pragma omp error at(execution) severity(fatal) message("the end")
  }
}
