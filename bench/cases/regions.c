// Opening and closing parallel regions.
#include "harness.h"

#include <omp.h>
#include <pthread.h>

static long empty(long n) {
  for (long i = 0; i < n; i++) {
#pragma omp parallel
    tally(1);
  }
  CHECK(take_tally() == n * threads);
  return n;
}

static long reductions(long n) {
  for (long i = 0; i < n; i++) {
    long count = 0;
    double sum = 0;
#pragma omp parallel reduction(+ : count, sum)
    {
      count += 1;
      sum += 0.5;
    }
    CHECK(count == threads && sum == 0.5 * threads);
  }
  return n;
}

static volatile bool worth_a_team = false;

static long serialized(long n) {
  for (long i = 0; i < n; i++) {
#pragma omp parallel if (worth_a_team)
    tally(1);
  }
  CHECK(take_tally() == n);
  return n;
}

// For cases in which a runtime may start new threads without end, which the tally cannot follow.
static int count_members(int asked) {
  int members = 0;
#pragma omp parallel num_threads(asked) reduction(+ : members)
  members++;
  return members;
}

static long nest(long n, int active_levels) {
  omp_set_max_active_levels(active_levels);
#pragma omp parallel
  for (long i = 0; i < n; i++)
    CHECK(count_members(2) == active_levels);
  return n;
}

static long nested_inactive(long n) { return nest(n, 1); }
static long nested_active(long n) { return nest(n, 2); }

static long alternate(long n, int other) {
  for (long i = 0; i < n; i++)
    CHECK(count_members(threads) == threads && count_members(other) == other);
  return 2 * n;
}

static long sizes_down(long n) { return alternate(n, threads / 2 ? threads / 2 : 1); }
static long sizes_up(long n) { return alternate(n, 2 * threads); }

enum { MAX_CALLERS = 8, REGIONS_A_CALLER = 64 };

static void *call(void *regions) {
  for (long i = *(long *)regions; i > 0; i--)
    CHECK(count_members(threads) == threads);
  return NULL;
}

static long call_from(int callers, long regions) {
  pthread_t caller[MAX_CALLERS];
  for (int i = 0; i < callers; i++)
    CHECK(pthread_create(&caller[i], NULL, call, &regions) == 0);
  for (int i = 0; i < callers; i++)
    pthread_join(caller[i], NULL);
  return callers * regions;
}

static long two_callers(long n) { return call_from(2, n * REGIONS_A_CALLER); }
static long many_callers(long n) { return call_from(MAX_CALLERS, n * REGIONS_A_CALLER); }

static long passing_caller(long n) {
  for (long i = 0; i < n; i++)
    call_from(1, 1);
  return n;
}

// Only the region is charged, so this shows the cost of waking workers that have gone idle.
static long after_serial_work(long n, double seconds) {
  for (long i = 0; i < n; i++) {
    double until = now() + seconds, began;
    while ((began = now()) < until) {
    }
#pragma omp parallel
    tally(1);
    charge(now() - began);
  }
  CHECK(take_tally() == n * threads);
  return n;
}

static long after_1_ms(long n) { return after_serial_work(n, 1e-3); }
static long after_100_ms(long n) { return after_serial_work(n, 100e-3); }

static long after_tasks(long n) {
#pragma omp parallel
#pragma omp task
  tally(1);
  CHECK(take_tally() == threads);
  return empty(n) + 1;
}

static long reduce_array(long n, int length) {
  static long bins[16384];
  for (int b = 0; b < length; b++)
    bins[b] = 0;
  for (long i = 0; i < n; i++) {
#pragma omp parallel for reduction(+ : bins[ : length])
    for (int b = 0; b < length; b++)
      bins[b]++;
  }
  CHECK(bins[0] == n && bins[length - 1] == n);
  return n;
}

static long reduce_small_array(long n) { return reduce_array(n, 16); }
static long reduce_large_array(long n) { return reduce_array(n, 16384); }

const struct bench_case cases[] = {
    {"region", "constructs", "region", .run = empty},
    {"region-reductions", "constructs", "region", .run = reductions},
    {"region-serialized", "constructs", "region", .run = serialized},
    {"nested-inactive", "wider", "inner region", .run = nested_inactive},
    {"nested-active", "wider", "inner region", .run = nested_active},
    {"team-halved", "wider", "region", .run = sizes_down},
    {"team-doubled", "wider", "region", .run = sizes_up},
    {"callers-2", "wider", "region", .run = two_callers},
    {"callers-8", "wider", "region", .run = many_callers},
    {"caller-passing", "wider", "thread and region", .run = passing_caller},
    {"region-after-1ms", "wider", "region", .run = after_1_ms},
    {"region-after-100ms", "wider", "region", .run = after_100_ms},
    {"region-after-tasks", "wider", "region", .run = after_tasks},
    {"array-reduction-16", "wider", "region", .run = reduce_small_array},
    {"array-reduction-16k", "wider", "region", .run = reduce_large_array},
    {0},
};
