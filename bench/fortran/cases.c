// Presents the Fortran kernels to the harness.
#include "harness.h"

#define KERNEL(name)                                                                               \
  bool fortran_##name(long n);                                                                     \
  static long name(long n) {                                                                       \
    CHECK(fortran_##name(n));                                                                      \
    return n;                                                                                      \
  }
KERNEL(inquire)
KERNEL(set_and_get)
KERNEL(lock)
KERNEL(nest_lock)
KERNEL(parallel_do)
KERNEL(workshare)

const struct bench_case cases[] = {
    {"fortran-inquire", "api", "call", .run = inquire},
    {"fortran-set-and-get", "api", "pair", .run = set_and_get},
    {"fortran-lock", "api", "entry", .run = lock},
    {"fortran-nest-lock", "api", "double entry", .run = nest_lock},
    {"fortran-parallel-do", "wider", "region", .run = parallel_do},
    {"fortran-workshare", "wider", "region", .run = workshare},
    {0},
};
