// Worksharing loops and sections with next to no work in them.
#include "harness.h"

#include <omp.h>

#define PRAGMA(text) _Pragma(#text)

// Repeats one loop inside one region. A macro, since a schedule is part of the directive.
#define REPEATED_LOOP(name, length, ...)                                                           \
  static long name(long n) {                                                                       \
    PRAGMA(omp parallel firstprivate(n)) for (long r = 0; r < n; r++) {                            \
      PRAGMA(omp for __VA_ARGS__) for (int i = 0; i < (length); i++) tally(i);                     \
    }                                                                                              \
    CHECK(take_tally() == n * sum_below(length));                                                  \
    return n;                                                                                      \
  }
REPEATED_LOOP(static_16, 16, schedule(static))
REPEATED_LOOP(dynamic_16, 16, schedule(dynamic))
REPEATED_LOOP(guided_512, 512, schedule(guided))
REPEATED_LOOP(dynamic_nowait, 16, schedule(dynamic) nowait)
REPEATED_LOOP(monotonic_16, 16, schedule(monotonic : dynamic))
REPEATED_LOOP(monotonic_4k, 4096, schedule(monotonic : dynamic))
REPEATED_LOOP(dynamic_by_64, 65536, schedule(dynamic, 64))
REPEATED_LOOP(guided_64k, 65536, schedule(guided))
REPEATED_LOOP(runtime_512, 512, schedule(runtime))

static long dynamic_chunk(long n) {
#pragma omp parallel for schedule(dynamic)
  for (long i = 0; i < n; i++)
    tally(i);
  CHECK(take_tally() == sum_below(n));
  return n;
}

static long combined_dynamic(long n) {
  for (long r = 0; r < n; r++) {
#pragma omp parallel for schedule(dynamic)
    for (int i = 0; i < 16; i++)
      tally(i);
  }
  CHECK(take_tally() == n * sum_below(16));
  return n;
}

static long loop_reduction(long n) {
  long sum = 0;
#pragma omp parallel firstprivate(n)
  for (long r = 0; r < n; r++) {
#pragma omp for reduction(+ : sum)
    for (int i = 0; i < 16; i++)
      sum += i;
  }
  CHECK(sum == n * sum_below(16));
  return n;
}

// The schedule deals iterations out in turn. A runtime that gave each thread one block would hand
// over once and not at every iteration, so the dealing is checked too.
static long ordered(long n) {
  static struct {
    PADDED long next;
  } turn;
  turn.next = 0;
#pragma omp parallel
  {
    long dealt = omp_get_thread_num();
#pragma omp for ordered schedule(static, 1)
    for (long i = 0; i < n; i++) {
      CHECK(i == dealt);
      dealt += threads;
#pragma omp ordered
      CHECK(turn.next++ == i);
    }
  }
  CHECK(turn.next == n);
  return n;
}

static long ordered_dynamic(long n) {
  long next = 0;
#pragma omp parallel for ordered schedule(dynamic)
  for (long i = 0; i < n; i++) {
#pragma omp ordered
    CHECK(next++ == i);
  }
  CHECK(next == n);
  return n;
}

static long sections(long n) {
#pragma omp parallel firstprivate(n)
  for (long r = 0; r < n; r++) {
#pragma omp sections
    {
      tally(1);
#pragma omp section
      tally(2);
#pragma omp section
      tally(4);
    }
  }
  CHECK(take_tally() == 7 * n);
  return n;
}

// Each cell is one more than the mean of the cells above and to the left of it.
static long doacross(long n, int side) {
  static int cell[257][257];
  for (long r = 0; r < n; r++) {
    int base = (int)(r % 1000);
    for (int i = 0; i <= side; i++)
      cell[i][0] = cell[0][i] = base + i;
#pragma omp parallel for ordered(2) schedule(static, 1)
    for (int i = 1; i <= side; i++)
      for (int j = 1; j <= side; j++) {
#pragma omp ordered depend(sink : i - 1, j) depend(sink : i, j - 1)
        cell[i][j] = (cell[i - 1][j] + cell[i][j - 1]) / 2 + 1;
#pragma omp ordered depend(source)
      }
    CHECK(cell[side][side] == base + 2 * side);
  }
  return n * side * side;
}

static long doacross_small(long n) { return doacross(n, 16); }
static long doacross_large(long n) { return doacross(n, 256); }

const struct bench_case cases[] = {
    {"ordered", "constructs", "iteration", .run = ordered},
    {"static-16", "constructs", "loop", .run = static_16},
    {"dynamic-16", "constructs", "loop", .run = dynamic_16},
    {"guided-512", "constructs", "loop", .run = guided_512},
    {"dynamic-chunk", "constructs", "chunk", .run = dynamic_chunk},
    {"dynamic-16-nowait", "wider", "loop", .run = dynamic_nowait},
    {"dynamic-16-combined", "wider", "region", .run = combined_dynamic},
    {"dynamic-64k-by-64", "wider", "loop", .run = dynamic_by_64},
    {"monotonic-16", "wider", "loop", .run = monotonic_16},
    {"monotonic-4k", "wider", "loop", .run = monotonic_4k},
    {"guided-64k", "wider", "loop", .run = guided_64k},
    {"runtime-512", "wider", "loop", .run = runtime_512, .setting = "OMP_SCHEDULE=dynamic,8"},
    {"loop-reduction", "wider", "loop", .run = loop_reduction},
    {"ordered-dynamic", "wider", "iteration", .run = ordered_dynamic},
    {"sections", "wider", "construct", .run = sections},
    {"doacross-16x16", "wider", "cell", .run = doacross_small},
    {"doacross-256x256", "wider", "cell", .run = doacross_large},
    {0},
};
