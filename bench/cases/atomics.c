// The atomic operations and fences that reach the runtime. Compilers expand the others in place.
#include "harness.h"

#ifdef __clang__

// Intel's compilers call these; clang does not, so the cases call them by name.
void __kmpc_atomic_fixed8_add(void *location, int thread, long *target, long amount);
void __kmpc_atomic_float8_add(void *location, int thread, double *target, double amount);
void __kmpc_atomic_float10_add(void *location, int thread, long double *target, long double amount);
int __kmpc_global_thread_num(void *location);

#define ATOMIC_ADD(name, type, entry)                                                              \
  static long name(long n) {                                                                       \
    PADDED type sum = 0;                                                                           \
    _Pragma("omp parallel firstprivate(n)") {                                                      \
      int thread = __kmpc_global_thread_num(0);                                                    \
      for (long i = 0; i < n; i++)                                                                 \
        entry(0, thread, &sum, 1);                                                                 \
    }                                                                                              \
    CHECK(sum == (type)(n * threads));                                                             \
    return n * threads;                                                                            \
  }
ATOMIC_ADD(add_integer, long, __kmpc_atomic_fixed8_add)
ATOMIC_ADD(add_double, double, __kmpc_atomic_float8_add)
#ifdef __x86_64__
ATOMIC_ADD(add_long_double, long double, __kmpc_atomic_float10_add)
#endif

static long flush(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
    tally(1);
#pragma omp flush
  }
  CHECK(take_tally() == n * threads);
  return n;
}

#else

static long add_long_double(long n) {
  PADDED long double sum = 0;
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp atomic
    sum += 1;
  }
  CHECK(sum == n * threads);
  return n * threads;
}

#endif

const struct bench_case cases[] = {
#ifdef __clang__
    {"atomic-integer", "api", "update", .run = add_integer},
    {"atomic-double", "api", "update", .run = add_double},
    {"flush", "api", "flush", .run = flush},
#endif
#if defined(__x86_64__) || !defined(__clang__)
    {"atomic-long-double", "api", "update", .run = add_long_double},
#endif
    {0},
};
