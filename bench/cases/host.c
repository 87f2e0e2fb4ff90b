// Inquiry routines, threadprivate data and teams on the host.
#include "harness.h"

#include <omp.h>

// Compilers know that these routines give one answer throughout a region, and would call them once.
static long ask(long n, int (*volatile routine)(void), long sum_over_team) {
#pragma omp parallel firstprivate(n, routine)
  {
    long sum = 0;
    for (long i = 0; i < n; i++)
      sum += routine();
    tally(sum);
  }
  CHECK(take_tally() == n * sum_over_team);
  return n;
}

static long thread_num(long n) { return ask(n, omp_get_thread_num, sum_below(threads)); }
static long num_threads(long n) { return ask(n, omp_get_num_threads, (long)threads * threads); }
static long max_threads(long n) { return ask(n, omp_get_max_threads, (long)threads * threads); }
static long level(long n) { return ask(n, omp_get_level, threads); }

static long wall_time(long n) {
  double first = omp_get_wtime(), last = first;
  for (long i = 0; i < n; i++)
    last = omp_get_wtime();
  CHECK(last >= first);
  return n;
}

enum { LARGE = 4096 };

static long own_scalar, own_array[LARGE];
#pragma omp threadprivate(own_scalar, own_array)

static long threadprivate(long n) {
#pragma omp parallel
  own_scalar = 0;
  for (long i = 0; i < n; i++) {
#pragma omp parallel
    own_scalar++;
  }
#pragma omp parallel
  CHECK(own_scalar == n);
  return n + 2;
}

static long copyin_small(long n) {
  for (long i = 0; i < n; i++) {
    own_scalar = i;
#pragma omp parallel copyin(own_scalar)
    tally(own_scalar);
  }
  CHECK(take_tally() == threads * sum_below(n));
  return n;
}

static long copyin_large(long n) {
  for (long i = 0; i < n; i++) {
    own_array[LARGE - 1] = i;
#pragma omp parallel copyin(own_array)
    tally(own_array[LARGE - 1]);
  }
  CHECK(take_tally() == threads * sum_below(n));
  return n;
}

static long teams(long n) {
  for (long r = 0; r < n; r++) {
    int league = 0;
#pragma omp teams num_teams(2) reduction(+ : league)
    league++;
    CHECK(league == 2);
  }
  return n;
}

static long distribute(long n, int length) {
  for (long r = 0; r < n; r++) {
    long sum = 0;
#pragma omp teams distribute parallel for num_teams(2) reduction(+ : sum)
    for (int i = 0; i < length; i++)
      sum += i ^ 1;
    CHECK(sum == sum_below(length));
  }
  return n;
}

static long distribute_small(long n) { return distribute(n, 64); }
static long distribute_large(long n) { return distribute(n, 1 << 18); }

const struct bench_case cases[] = {
    {"get-thread-num", "api", "call", .run = thread_num},
    {"get-num-threads", "api", "call", .run = num_threads},
    {"get-max-threads", "api", "call", .run = max_threads},
    {"get-level", "api", "call", .run = level},
    {"get-wtime", "api", "call", .run = wall_time},
    {"threadprivate", "api", "region", .run = threadprivate},
    {"copyin-1", "api", "region", .run = copyin_small},
    {"copyin-4k", "api", "region", .run = copyin_large},
    {"teams", "api", "league", .run = teams},
    {"distribute-64", "api", "league", .run = distribute_small},
    {"distribute-256k", "api", "league", .run = distribute_large},
    {0},
};
