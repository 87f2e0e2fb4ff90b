// A program built for the system's runtime uses Weft when relinked, by LD_LIBRARY_PATH and by LD_PRELOAD.
// REQUIRES: linux, native
// RUN: %compile && %run | FileCheck %s
// RUN: %cc -fopenmp %s %guard -o %t
// RUN: env LD_LIBRARY_PATH=%weft/lib %run | FileCheck %s
// RUN: env LD_PRELOAD=%weft/lib/libomp.so.5 %run | FileCheck %s
//
// Preloading binds every symbol to Weft, and leaves none to the other runtime.
// RUN: env LD_PRELOAD=%weft/lib/libomp.so.5 LD_BIND_NOW=1 LD_DEBUG=bindings %run 2>&1 >/dev/null \
// RUN:   | grep -F 'binding file %t ' | grep -E 'symbol .(GOMP_|omp_|__kmpc_)' > %t.bindings
// RUN: not grep -vF ' to %weft/lib/' %t.bindings
//
// Left alone it runs on the system's runtime, which the guard notices.
// RUN: not %run 2>&1 | FileCheck %s --check-prefix=GUARD
// GUARD: served by {{.*}}, not by
#include "check.h"

int main(void) {
  int sum = 0, members = 0;
  omp_lock_t lock;
  omp_init_lock(&lock);
#pragma omp parallel num_threads(3)
  {
    omp_set_lock(&lock);
    members++;
    omp_unset_lock(&lock);
#pragma omp for schedule(dynamic) reduction(+ : sum)
    for (int i = 1; i <= 100; i++) sum += i;
#pragma omp single
#pragma omp task depend(inout : sum)
    sum++;
  }
  printf("%d members, sum %d\n", members, sum); // CHECK: 3 members, sum 5051
}
