// Ten million tasks from one loop, or each from the last, need under 32 MiB and do not grow the stack.
// UNSUPPORTED: qemu
// RUN: %compile
// RUN: for shape in tied untied priority chain readers distinct relay walk lagging taskloop; do %run $shape || exit; done
// RUN: env OMP_THREAD_LIMIT=1 %run walk && env OMP_THREAD_LIMIT=1 OMP_MAX_TASK_PRIORITY=1 %run walk
#include "process.h"
#include <stdint.h>

static _Thread_local uintptr_t shallowest, deepest;
static uintptr_t deepest_allowed = 64 << 10;
static long ran;
#pragma omp threadprivate(ran)

__attribute__((noinline)) static void body(long i) {
  uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  if (frame > shallowest) shallowest = frame;
  if (frame < deepest || !deepest) deepest = frame;
  EXPECT(shallowest - deepest < deepest_allowed);
  if (i == 0) sleep_us(100000); // lets the producer run ahead
  ran++;
}

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define SHAPE(name, count, ...)        \
  if (!strcmp(shape, name)) {          \
    for (long i = 0; i < count; i++) { \
      PRAGMA(omp task __VA_ARGS__)     \
      body(i);                         \
    }                                  \
    return count;                      \
  }

static void relay(long i, long count) {
  if (i + 1 < count) {
#pragma omp task
    relay(i + 1, count);
  }
  body(i);
}

static void walk(long i, long count) {
#pragma omp task priority(1)
  body(i);
  if (i + 1 < count) {
#pragma omp task priority(1)
    walk(i + 1, count);
  }
}

// A walk whose leaves complete in the order of their creation and far behind it, as under a thief: each step lets one go.
enum { LAG = 300 };
static void lagging(long i, long count) {
  static omp_event_handle_t events[LAG];
  omp_event_handle_t event = 0;
  if (i >= LAG) omp_fulfill_event(events[i % LAG]);
  if (i < count) {
#pragma omp task detach(event)
    body(i);
    events[i % LAG] = event;
  }
  if (i + 1 < count + LAG) {
#pragma omp task
    lagging(i + 1, count);
  }
}

// A million of the slower shapes would be enough to break the bound.
static long produce(const char *shape) {
  static char cells[2000000]; // never touched, so it takes no memory
  SHAPE("tied", 10000000, )
  SHAPE("untied", 2000000, untied)
  SHAPE("priority", 2000000, priority(i % 7))
  SHAPE("chain", 10000000, depend(inout : cells[0]))
  SHAPE("readers", 2000000, depend(in : cells[0]))
  SHAPE("distinct", 2000000, depend(out : cells[i]))
  (void)cells;
  if (!strcmp(shape, "walk")) {
    deepest_allowed = 1 << 20; // some hundred of its tasks run within each other
    walk(0, 3000000);
    return 3000000;
  }
  if (!strcmp(shape, "lagging")) {
    deepest_allowed = 1 << 20;
#pragma omp taskgroup
    lagging(0, 300000);
    return 300000;
  }
  if (!strcmp(shape, "relay")) {
#pragma omp taskgroup
    relay(0, 1000000);
    return 1000000;
  }
#pragma omp taskloop grainsize(1)
  for (long i = 0; i < 2000000; i++) body(i);
  return 2000000;
}

int main(int argc, char **argv) {
  long made = 0, total = 0, before = status_field("VmHWM:");
#pragma omp parallel num_threads(2)
  {
#pragma omp single
    made = produce(argv[argc - 1]);
    ADD(total, ran);
  }
  EXPECT_EQ(total, made);
  long outside = ran; // of any region, where no barrier would run a deferred task
  deepest_allowed = UINTPTR_MAX;
  walk(1, 1201);
  EXPECT_EQ(ran - outside, 1200);
  long mib = (status_field("VmHWM:") - before) / 1024;
  if (mib >= 32) FAIL("%s tasks took %ld MiB", argv[argc - 1], mib);
}
