// Barriers, single, and mutual exclusion, inside one long region.
#include "harness.h"

#include <omp.h>

static struct {
  PADDED long count;
} guarded;

static struct {
  PADDED omp_lock_t simple;
  PADDED omp_nest_lock_t nestable;
} locks;

static long take_guarded(void) {
  long count = guarded.count;
  guarded.count = 0;
  return count;
}

static long barrier(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
    tally(1);
#pragma omp barrier
  }
  CHECK(take_tally() == n * threads);
  return n;
}

static long single(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp single
    tally(1);
  }
  CHECK(take_tally() == n);
  return n;
}

static long single_nowait(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp single nowait
    tally(1);
  }
  CHECK(take_tally() == n);
  return n;
}

static long enter_critical(long n, int team) {
#pragma omp parallel num_threads(team) firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp critical
    guarded.count++;
  }
  CHECK(take_guarded() == n * team);
  return n * team;
}

static long take_lock(long n, int team) {
  omp_init_lock(&locks.simple);
#pragma omp parallel num_threads(team) firstprivate(n)
  for (long i = 0; i < n; i++) {
    omp_set_lock(&locks.simple);
    guarded.count++;
    omp_unset_lock(&locks.simple);
  }
  omp_destroy_lock(&locks.simple);
  CHECK(take_guarded() == n * team);
  return n * team;
}

static long take_nestable_lock(long n, int team) {
  omp_init_nest_lock(&locks.nestable);
#pragma omp parallel num_threads(team) firstprivate(n)
  for (long i = 0; i < n; i++) {
    omp_set_nest_lock(&locks.nestable);
    omp_set_nest_lock(&locks.nestable);
    guarded.count++;
    omp_unset_nest_lock(&locks.nestable);
    omp_unset_nest_lock(&locks.nestable);
  }
  omp_destroy_nest_lock(&locks.nestable);
  CHECK(take_guarded() == n * team);
  return n * team;
}

static long critical(long n) { return enter_critical(n, threads); }
static long critical_alone(long n) { return enter_critical(n, 1); }
static long lock(long n) { return take_lock(n, threads); }
static long lock_alone(long n) { return take_lock(n, 1); }
static long nestable_lock(long n) { return take_nestable_lock(n, threads); }
static long nestable_lock_alone(long n) { return take_nestable_lock(n, 1); }

static long lock_lifetime(long n) {
  for (long i = 0; i < n; i++) {
    omp_lock_t fresh;
    omp_init_lock(&fresh);
    CHECK(omp_test_lock(&fresh));
    omp_unset_lock(&fresh);
    omp_destroy_lock(&fresh);
  }
  return n;
}

// A macro, since the size of a copyprivate variable belongs to its type.
#define COPYPRIVATE(name, length)                                                                  \
  static long name(long n) {                                                                       \
    _Pragma("omp parallel firstprivate(n)") {                                                      \
      long value[length] = {0};                                                                    \
      for (long i = 0; i < n; i++) {                                                               \
        _Pragma("omp single copyprivate(value)") value[(length) - 1] = i;                          \
        CHECK(value[(length) - 1] == i);                                                           \
      }                                                                                            \
    }                                                                                              \
    return n;                                                                                      \
  }
COPYPRIVATE(copyprivate_small, 1)
COPYPRIVATE(copyprivate_large, 4096)

static long cancellation_point(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
    tally(1);
#pragma omp cancel parallel if (i == n)
#pragma omp cancellation point parallel
  }
  CHECK(take_tally() == n * threads);
  return n;
}

static long cancellable_barrier(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
    tally(1);
#pragma omp cancel parallel if (i == n)
#pragma omp barrier
  }
  CHECK(take_tally() == n * threads);
  return n;
}

#define CANCELLATION .setting = "OMP_CANCELLATION=true"

const struct bench_case cases[] = {
    {"barrier", "constructs", "barrier", .run = barrier},
    {"single", "constructs", "construct", .run = single},
    {"critical", "constructs", "entry", .run = critical},
    {"lock", "constructs", "entry", .run = lock},
    {"single-nowait", "wider", "construct", .run = single_nowait},
    {"critical-uncontended", "wider", "entry", .run = critical_alone},
    {"lock-uncontended", "wider", "entry", .run = lock_alone},
    {"nest-lock", "wider", "double entry", .run = nestable_lock},
    {"nest-lock-uncontended", "wider", "double entry", .run = nestable_lock_alone},
    {"lock-lifetime", "wider", "lock", .run = lock_lifetime},
    {"copyprivate-1", "wider", "construct", .run = copyprivate_small},
    {"copyprivate-4k", "wider", "construct", .run = copyprivate_large},
    {"cancellation-off", "wider", "check", .run = cancellation_point},
    {"cancellation-on", "wider", "check", .run = cancellation_point, CANCELLATION},
    {"barrier-cancellable", "wider", "barrier", .run = cancellable_barrier, CANCELLATION},
    {0},
};
