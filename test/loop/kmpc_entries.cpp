// Calls clang's loop entry points directly. clang itself counts every loop from zero, but flang and
// Intel's compilers pass the program's own bounds and stride, up to the ends of each type.
// RUN: %compile && %run
#include "Inputs/tiling.h"
#include <limits>
#include <stdint.h>
#include <type_traits>

static struct {
  int32_t reserved1, flags, reserved2, reserved3;
  const char *source;
} location = {0, 2, 0, 0, ";unknown;unknown;0;0;;"};

enum Schedule { STATIC_CHUNKED = 33, STATIC, DYNAMIC, GUIDED, MONOTONIC = 1 << 29, NONMONOTONIC = 1 << 30 };

template <class T> struct Entries;
#define ENTRIES(T, S, suffix)                                                                              \
  extern "C" void __kmpc_dispatch_init_##suffix(void *, int, int, T, T, S, S);                             \
  extern "C" int __kmpc_dispatch_next_##suffix(void *, int, int *, T *, T *, S *);                         \
  extern "C" void __kmpc_for_static_init_##suffix(void *, int, int, int *, T *, T *, S *, S, S);           \
  template <> struct Entries<T> {                                                                          \
    static constexpr auto init = __kmpc_dispatch_init_##suffix;                                            \
    static constexpr auto next = __kmpc_dispatch_next_##suffix;                                            \
    static constexpr auto static_init = __kmpc_for_static_init_##suffix;                                   \
  };
ENTRIES(int32_t, int32_t, 4)
ENTRIES(uint32_t, int32_t, 4u)
ENTRIES(int64_t, int64_t, 8)
ENTRIES(uint64_t, int64_t, 8u)
extern "C" int __kmpc_global_thread_num(void *);
extern "C" void __kmpc_for_static_fini(void *, int);

// The bounds are inclusive.
template <class T> static void loop(T first, T bound, std::make_signed_t<T> step, std::make_signed_t<T> chunk) {
  using S = std::make_signed_t<T>;
  auto empty = [=](T from, T to) { return step > 0 ? from > to : from < to; };
  auto iteration = [=](T index) { return step > 0 ? ((u64)index - first) / step : ((u64)first - index) / -(u64)step; };
  u64 trips = empty(first, bound) ? 0 : iteration(bound) + 1;
  auto take = [=](T from, T to, int last) {
    add_chunk(iteration(from), iteration(to));
    EXPECT_EQ(last != 0, iteration(to) == trips - 1);
  };

  static const int schedules[] = {STATIC, STATIC_CHUNKED, DYNAMIC | MONOTONIC, DYNAMIC | NONMONOTONIC, GUIDED};
  for (int schedule : schedules) {
#pragma omp parallel
    {
      int thread = __kmpc_global_thread_num(&location), last = 0;
      T from, to;
      S stride;
      Entries<T>::init(&location, thread, schedule, first, bound, step, chunk);
      while (Entries<T>::next(&location, thread, &last, &from, &to, &stride)) take(from, to, last);
    }
    char name[32];
    snprintf(name, sizeof name, "schedule %#x", schedule);
    expect_tiling(name, trips);
  }

#pragma omp parallel
  {
    int thread = __kmpc_global_thread_num(&location), last = 0;
    T from = first, to = bound;
    S stride = 1;
    Entries<T>::static_init(&location, thread, STATIC, &last, &from, &to, &stride, step, 1);
    if (empty(from, to)) EXPECT(!last);
    else take(from, to, last);
    __kmpc_for_static_fini(&location, thread);
  }
  expect_tiling("static_init", trips);
}

template <class T> static void over_type(int) {
  using S = std::make_signed_t<T>;
  constexpr T min = std::numeric_limits<T>::min(), max = std::numeric_limits<T>::max();
  constexpr S widest = std::numeric_limits<S>::max();
  loop<T>(5, 4, 1, 1);
  loop<T>(4, 5, -1, 1);
  loop<T>(1, 1000, 7, 3);
  loop<T>(1000, 1, -7, 3);
  loop<T>(max, max, 1, 1);
  loop<T>(min, min, -1, 1);
  loop<T>(max - 100, max, 3, widest);
  loop<T>(min + 100, min, -3, 4);
  loop<T>(min, max - 1, 1, widest / 50);
  loop<T>(max, min, -(widest / 50), 1);
  loop<T>(min, max, widest, 1);
}

int main() {
  for_each_team_size(over_type<int32_t>);
  for_each_team_size(over_type<uint32_t>);
  for_each_team_size(over_type<int64_t>);
  for_each_team_size(over_type<uint64_t>);
}
