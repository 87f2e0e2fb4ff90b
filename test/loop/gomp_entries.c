// Calls gcc's loop entry points directly: the combined wrappers, the _start forms that old compilers
// emitted, and loops that span all of long and unsigned long long.
// RUN: %compile && %run
#include "Inputs/tiling.h"
#include <limits.h>
#include <stdbool.h>

typedef void body(void *);
typedef bool next_chunk(long *, long *);
typedef bool next_ull_chunk(u64 *, u64 *);
typedef void combined(body *, void *, unsigned, long, long, long, long, unsigned);
typedef void combined_runtime(body *, void *, unsigned, long, long, long, unsigned);
typedef void combined_start(body *, void *, unsigned, long, long, long, long);
typedef bool start(long, long, long, long, long *, long *);
typedef bool start_runtime(long, long, long, long *, long *);
typedef bool start_ull(bool, u64, u64, u64, u64, u64 *, u64 *);
typedef bool start_ull_runtime(bool, u64, u64, u64, u64 *, u64 *);

#define CHUNKED(f) f(static) f(dynamic) f(guided) f(nonmonotonic_dynamic) f(nonmonotonic_guided)
#define RUNTIME(f) f(runtime) f(nonmonotonic_runtime) f(maybe_nonmonotonic_runtime)
#define OLD(f) f(static) f(dynamic) f(guided)

#define DECLARE(kind, suffix)                            \
  extern combined##suffix GOMP_parallel_loop_##kind;     \
  extern start##suffix GOMP_loop_##kind##_start;         \
  extern start_ull##suffix GOMP_loop_ull_##kind##_start; \
  extern next_chunk GOMP_loop_##kind##_next;             \
  extern next_ull_chunk GOMP_loop_ull_##kind##_next;
#define DECLARE_CHUNKED(kind) DECLARE(kind, )
#define DECLARE_RUNTIME(kind) DECLARE(kind, _runtime)
CHUNKED(DECLARE_CHUNKED)
RUNTIME(DECLARE_RUNTIME)
extern combined_start GOMP_parallel_loop_static_start, GOMP_parallel_loop_dynamic_start, GOMP_parallel_loop_guided_start;
extern void GOMP_parallel_loop_runtime_start(body *, void *, unsigned, long, long, long);
extern void GOMP_parallel_start(body *, void *, unsigned), GOMP_parallel_end(void);
extern void GOMP_parallel_sections_start(body *, void *, unsigned, unsigned), GOMP_sections_end_nowait(void);
extern unsigned GOMP_sections_next(void);
extern void GOMP_loop_end(void), GOMP_loop_end_nowait(void);

// The loop under test. Unsigned arithmetic gives the distances of signed loops too.
static struct {
  bool up;
  u64 first, end, step, chunk;
} loop;

static u64 steps_to(u64 bound) {
  u64 distance = loop.up ? bound - loop.first : loop.first - bound, stride = loop.up ? loop.step : -loop.step;
  return distance / stride + (distance % stride != 0);
}

static void take(u64 from, u64 to) { add_chunk(steps_to(from), steps_to(to) - 1); }

static void drain(void *next) {
  for (long from, to; ((next_chunk *)next)(&from, &to);) take(from, to);
  GOMP_loop_end_nowait();
}

#define BOUNDS loop.first, loop.end, loop.step
#define VERIFY(name) expect_tiling(name, steps_to(loop.end));
#define SEPARATE(type, prefix, ...)                                                                    \
  _Pragma("omp parallel") {                                                                            \
    type from, to;                                                                                     \
    for (bool more = prefix##_start(__VA_ARGS__, &from, &to); more; more = prefix##_next(&from, &to)) \
      take(from, to);                                                                                  \
    GOMP_loop_end();                                                                                   \
  }                                                                                                    \
  VERIFY(#prefix)
#define COMBINED(kind, ...)                                                     \
  GOMP_parallel_loop_##kind(drain, GOMP_loop_##kind##_next, 0, __VA_ARGS__, 0); \
  VERIFY("combined " #kind)
#define STARTED(kind, ...)                                                           \
  GOMP_parallel_loop_##kind##_start(drain, GOMP_loop_##kind##_next, 0, __VA_ARGS__); \
  drain(GOMP_loop_##kind##_next);                                                    \
  GOMP_parallel_end();                                                               \
  VERIFY("started " #kind)

#define SIGNED_CHUNKED(kind) COMBINED(kind, BOUNDS, loop.chunk) SEPARATE(long, GOMP_loop_##kind, BOUNDS, loop.chunk)
#define SIGNED_RUNTIME(kind) COMBINED(kind, BOUNDS) SEPARATE(long, GOMP_loop_##kind, BOUNDS)
#define SIGNED_OLD(kind) STARTED(kind, BOUNDS, loop.chunk)
#define ULL_CHUNKED(kind) SEPARATE(u64, GOMP_loop_ull_##kind, loop.up, BOUNDS, loop.chunk)
#define ULL_RUNTIME(kind) SEPARATE(u64, GOMP_loop_ull_##kind, loop.up, BOUNDS)

static void signed_loop(long first, long end, long step, long chunk) {
  loop = (__typeof__(loop)){step > 0, first, end, step, chunk};
  CHUNKED(SIGNED_CHUNKED)
  OLD(SIGNED_OLD)
  RUNTIME(SIGNED_RUNTIME)
  STARTED(runtime, BOUNDS)
}

static void unsigned_loop(bool up, u64 first, u64 end, u64 stride, u64 chunk) {
  loop = (__typeof__(loop)){up, first, end, up ? stride : -stride, chunk};
  CHUNKED(ULL_CHUNKED)
  RUNTIME(ULL_RUNTIME)
}

static void loops(int size) {
  omp_set_schedule(size % 2 ? omp_sched_guided : omp_sched_static, 0);
  signed_loop(5, 5, 1, 1);
  signed_loop(-100, 101, 7, 2);
  signed_loop(100, -3, -1, 5);
  signed_loop(LONG_MAX - 100, LONG_MAX, 1, 7);
  signed_loop(LONG_MIN + 99, LONG_MIN, -3, LONG_MAX);
  signed_loop(LONG_MIN, LONG_MAX, 1, LONG_MAX / 50);
  signed_loop(LONG_MAX, LONG_MIN, LONG_MIN / 64 + 1, 1);
  unsigned_loop(true, 9, 9, 1, 1);
  unsigned_loop(true, ULLONG_MAX - 99, ULLONG_MAX, 3, 4);
  unsigned_loop(false, 100, 0, 1, ULLONG_MAX);
  unsigned_loop(true, 0, ULLONG_MAX, 1, ULLONG_MAX / 100);
  unsigned_loop(false, ULLONG_MAX, 0, ULLONG_MAX / 255, 1);
}

static void member(void *unused) {
  (void)unused;
  add_chunk(omp_get_thread_num(), omp_get_thread_num());
}

static void sections(void *unused) {
  (void)unused;
  for (unsigned section; (section = GOMP_sections_next());) add_chunk(section - 1, section - 1);
  GOMP_sections_end_nowait();
}

static void old_regions(int size) {
  GOMP_parallel_start(member, NULL, size);
  member(NULL);
  GOMP_parallel_end();
  expect_tiling("GOMP_parallel_start", size);
  GOMP_parallel_sections_start(sections, NULL, 0, 9);
  sections(NULL);
  GOMP_parallel_end();
  expect_tiling("GOMP_parallel_sections_start", 9);
}

int main(void) {
  for_each_team_size(loops);
  for_each_team_size(old_regions);
}
