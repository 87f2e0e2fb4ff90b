// A threadprivate variable that the runtime keeps. flang and Intel's compilers look it up in each function that uses it.
#include "harness.h"

#include <stddef.h>

#ifdef __clang__

void *__kmpc_threadprivate_cached(void *location, int thread, void *original, size_t size, void ***cache);
int __kmpc_global_thread_num(void *location);

static long look_up(long n) {
  static PADDED long original[16];
  static PADDED void **cache[16];
#pragma omp parallel firstprivate(n)
  {
    int thread = __kmpc_global_thread_num(0);
    long *own = __kmpc_threadprivate_cached(0, thread, original, sizeof original, cache), same = 0;
    for (long i = 0; i < n; i++)
      same += __kmpc_threadprivate_cached(0, thread, original, sizeof original, cache) == own;
    CHECK(same == n);
  }
  return n;
}

#endif

const struct bench_case cases[] = {
#ifdef __clang__
    {"threadprivate-lookup", "api", "call", .run = look_up},
#endif
    {0},
};
