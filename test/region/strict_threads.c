// num_threads(strict: n) gets n threads or reports its message with its severity. A list sizes the nested levels.
// REQUIRES: clang
// RUN: %compile -fopenmp-version=60 && ulimit -c 0
// RUN: { env OMP_THREAD_LIMIT=4 %run 2>&1 && echo survived; true; } | FileCheck %s --implicit-check-not=survived
#include "check.h"

// No compiler emits this entry yet.
extern void __kmpc_push_num_threads_list(void *location, int thread, unsigned length, int *sizes);
extern int __kmpc_global_thread_num(void *location);

static void report(const char *what) {
  if (omp_get_thread_num() == 0) printf("%s %d\n", what, omp_get_num_threads());
}

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  omp_set_dynamic(1);
#pragma omp parallel num_threads(strict : 4)
  report("possible"); // CHECK: possible 4
  omp_set_dynamic(0);

  // CHECK-NEXT: {{^}}weft: {{.*}}too few
#pragma omp parallel num_threads(strict : 5) severity(warning) message("too few")
  report("warned"); // CHECK-NEXT: warned 4
#pragma omp parallel num_threads(5)
  report("lenient"); // CHECK-NEXT: lenient 4

  omp_set_max_active_levels(2);
  __kmpc_push_num_threads_list(NULL, __kmpc_global_thread_num(NULL), 2, (int[]){1, 3});
#pragma omp parallel
#pragma omp parallel
  report("inner"); // CHECK-NEXT: inner 3

  // CHECK-NEXT: {{^}}weft: {{.*}}not enough
#pragma omp parallel num_threads(strict : 5) message("not enough")
  report("survived");
}
