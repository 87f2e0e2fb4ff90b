// A program that was built for MinGW's own runtime runs on Weft's libgomp-1.dll, which leads to libomp.dll.
// REQUIRES: gcc
// RUN: %cc -fopenmp %s %guard -o %t.exe -lpthread && x86_64-w64-mingw32-objdump -p %t.exe | grep 'DLL Name: libgomp-1.dll'
// RUN: env omp_num_threads=5 %run
#include "check.h"
#include <limits.h>

int main(void) {
  struct {
    omp_lock_t simple;
    omp_nest_lock_t nestable;
  } locks;
  omp_init_lock(&locks.simple);
  omp_init_nest_lock(&locks.nestable);
  int members = 0, iterations = 0;
#pragma omp parallel
  {
    omp_set_lock(&locks.simple);
    omp_set_nest_lock(&locks.nestable);
    members++;
    omp_unset_nest_lock(&locks.nestable);
    omp_unset_lock(&locks.simple);
    // A long has 32 bits, and those above it in a register mean nothing.
#pragma omp for schedule(dynamic) reduction(+ : iterations)
    for (long i = LONG_MAX / 2; i > LONG_MIN / 2; i -= 1 << 24) iterations++;
  }
  EXPECT_EQ(members, 5); // Windows ignores the case of a variable's name
  EXPECT_EQ(iterations, 128);
}
