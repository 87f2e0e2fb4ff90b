// Under every schedule and index type each iteration runs exactly once, the last one sets lastprivate
// variables, and chunks keep the shape and order that the schedule promises.
// RUN: %compile && %run
#include "check.h"
#include <limits>
#include <stdint.h>

enum { MAX_TRIPS = 1000 };
enum Order { ANY_ORDER, MONOTONIC };

// What one loop did, by logical iteration.
static struct {
  int hits[MAX_TRIPS], owner[MAX_TRIPS], latest[MAX_TEAM], went_back;
} seen;

static void record(uint64_t iteration) {
  EXPECT(iteration < MAX_TRIPS);
  int me = omp_get_thread_num();
  ADD(seen.hits[iteration], 1);
  seen.owner[iteration] = me;
  if ((int)iteration < seen.latest[me]) seen.went_back = 1;
  seen.latest[me] = iteration;
}

static void verify(const char *loop, int trips, int last, Order order) {
  for (int i = 0; i < MAX_TRIPS; i++)
    if (seen.hits[i] != (i < trips)) FAIL("%s: iteration %d of %d ran %d times", loop, i, trips, seen.hits[i]);
  if (trips && last != trips - 1) FAIL("%s: lastprivate is %d after %d iterations", loop, last, trips);
  if (order == MONOTONIC && seen.went_back) FAIL("%s: a thread went back", loop);
}

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define LOOP(order, header, iteration, ...)                         \
  {                                                                 \
    int last = -1;                                                  \
    seen = {};                                                      \
    PRAGMA(omp parallel for schedule(__VA_ARGS__) lastprivate(last)) \
    header record(last = iteration);                                \
    verify(#__VA_ARGS__ " " #header, trips, last, order);           \
  }
#define UP(order, ...) LOOP(order, for (T i = low; i < high; i += step), ((uint64_t)i - low) / step, __VA_ARGS__)
#define DOWN(order, ...) \
  if (counts_down<T>) LOOP(order, for (T i = high; i > low; i -= step), ((uint64_t)high - i) / step, __VA_ARGS__)

template <class T> constexpr bool counts_down = true;
#ifndef __clang__
// gcc passes such a loop's variable step to the runtime as a large positive long.
template <> constexpr bool counts_down<uint32_t> = false;
#endif

// Runs from low to high and back. The distance is a multiple of the step, so the index never leaves the range.
template <class T> static void handed_out(T low, T step, int trips, int chunk) {
  T high = (T)(low + (uint64_t)step * trips);
  UP(MONOTONIC, monotonic : dynamic, chunk)
  UP(ANY_ORDER, nonmonotonic : dynamic, chunk)
  DOWN(ANY_ORDER, nonmonotonic : dynamic, chunk)
  UP(ANY_ORDER, nonmonotonic : guided, chunk)
  DOWN(MONOTONIC, monotonic : guided, chunk)
  static const omp_sched_t kinds[] = {omp_sched_static, omp_sched_dynamic, omp_sched_guided, omp_sched_auto};
  for (omp_sched_t kind : kinds) {
    omp_set_schedule(kind, chunk - 1);
    UP(ANY_ORDER, runtime)
    DOWN(MONOTONIC, monotonic : runtime)
  }
}

template <class T> static void divided(T low, T step, int trips, int chunk) {
  T high = (T)(low + (uint64_t)step * trips);
  UP(MONOTONIC, static)
  DOWN(MONOTONIC, static, chunk)
  UP(ANY_ORDER, auto)
}

template <class T> static void over_type(int size) {
  constexpr T min = std::numeric_limits<T>::min(), max = std::numeric_limits<T>::max();
  static const struct {
    int trips, step, chunk;
  } shapes[] = {{0, 1, 1}, {1, 1, 1}, {4, 5, 3}, {71, 1, 1000}, {997, 3, 1}, {1000, 1, 7}};
  for (auto [trips, step, chunk] : shapes) {
    if (size > 5 && trips != 4 && trips != 997) continue;
    divided<T>(10, step, trips, chunk);
    handed_out<T>(min, step, trips, chunk);
    handed_out<T>(max - step * trips, step, trips, chunk);
  }
  // Strides that cross half of the type's range, and a chunk whose span overflows it.
  handed_out<T>(max / 2, max / 32, 15, 2);
  handed_out<T>(max / 2, max / 32, 15, INT32_MAX);
}

static void chunk_shapes(int size) {
  using T = int;
  const int low = 0, step = 1, trips = MAX_TRIPS, high = trips;
  UP(MONOTONIC, static, 7)
  for (int i = 0; i < trips; i++) EXPECT_EQ(seen.owner[i], i / 7 % size);
  omp_set_schedule(omp_sched_static, 7);
  UP(MONOTONIC, runtime)
  for (int i = 0; i < trips; i++) EXPECT_EQ(seen.owner[i], i / 7 % size);
  UP(ANY_ORDER, dynamic, 7)
  for (int i = 0; i < trips; i++) EXPECT_EQ(seen.owner[i], seen.owner[i - i % 7]);
  UP(ANY_ORDER, guided, 7)
  for (int i = 1, start = 0; i < trips; i++) {
    if (seen.owner[i] == seen.owner[start]) continue;
    EXPECT(i - start >= 7);
    start = i;
  }
  // Programs rely on schedule(static) and a static runtime schedule giving each thread the same block.
  UP(MONOTONIC, static)
  auto blocks = seen;
  omp_set_schedule(omp_sched_static, 0);
  UP(MONOTONIC, runtime)
  for (int i = 0; i < trips; i++) EXPECT_EQ(seen.owner[i], blocks.owner[i]);
  UP(MONOTONIC, simd : static, 8)
  UP(ANY_ORDER, simd : guided, 8)
  UP(ANY_ORDER, simd : runtime)
}

static void collapsed(int) {
  int last = -1;
  seen = {};
#pragma omp parallel for collapse(3) schedule(dynamic, 3) lastprivate(last)
  for (int i = 0; i < 7; i++)
    for (long j = 10; j > 0; j -= 2)
      for (unsigned k = 0; k < 11; k++) record(last = (i * 5 + (10 - j) / 2) * 11 + k);
  verify("rectangular", 7 * 5 * 11, last, ANY_ORDER);
  seen = {};
#pragma omp parallel for collapse(2)
  for (int i = 0; i < 40; i++)
    for (int j = 0; j <= i; j++) record(i * (i + 1) / 2 + j);
  verify("triangular", 820, 819, MONOTONIC);
}

int main() {
  for_each_team_size(over_type<int32_t>);
  for_each_team_size(over_type<uint32_t>);
  for_each_team_size(over_type<int64_t>);
  for_each_team_size(over_type<uint64_t>);
  for_each_team_size(chunk_shapes);
  for_each_team_size(collapsed);
}
