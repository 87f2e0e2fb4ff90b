// The frames of a combined parallel loop, through the directive and through each of gcc's entry points.
// RUN: %compile %frames && env OMP_SCHEDULE=guided,2 %run 2>&1 | FileCheck %s
// CHECK: finalized with 0 threads and 0 tasks left
#include "Inputs/witness.h"
#include <stdbool.h>

enum { ITERATIONS = 12 };
static uint64_t initial_task;
static void *reported_frame;
static int iterations;

static __attribute__((noinline)) void check_frames(void) {
  struct task implicit = task_at(0), initial = task_at(1);
  EXPECT(implicit.found == 2 && implicit.flags & ompt_task_implicit && implicit.thread_num == omp_get_thread_num());
  EXPECT(implicit.data->value == announced.implicit_task && implicit.region->value == announced.region);
  EXPECT(implicit.frame->exit_frame.ptr > __builtin_frame_address(0) && !implicit.frame->enter_frame.ptr);

  EXPECT(initial.found == 2 && initial.flags & ompt_task_initial && initial.data->value == initial_task);
  EXPECT(!initial.frame->exit_frame.ptr && initial.frame->enter_frame.ptr && !task_at(2).found);
  if (implicit.thread_num == 0) {
    EXPECT(announced.encountering_task == initial_task && initial.frame->enter_frame.ptr == announced.encountering_frame);
    EXPECT(implicit.frame->exit_frame.ptr <= initial.frame->enter_frame.ptr);
  }
  void *seen = __atomic_exchange_n(&reported_frame, initial.frame->enter_frame.ptr, __ATOMIC_SEQ_CST);
  EXPECT(!seen || seen == initial.frame->enter_frame.ptr);
  ADD(iterations, 1);
}

// The witness has seen to it that the exit frames were cleared before the join.
static void after_loop(void) {
  EXPECT(iterations == ITERATIONS && reported_frame == announced.encountering_frame);
  EXPECT(task_at(0).data->value == initial_task && !task_at(0).frame->enter_frame.ptr);
  iterations = 0, reported_frame = NULL;
}

#define PRAGMA(text) _Pragma(#text)
#define DIRECTIVE(threads, ...)                                           \
  PRAGMA(omp parallel for num_threads(threads) schedule(__VA_ARGS__))    \
  for (int i = 0; i < ITERATIONS; i++) check_frames();                    \
  after_loop();
#define BOTH_SIZES(...) DIRECTIVE(1, __VA_ARGS__) DIRECTIVE(2, __VA_ARGS__)

static void test_directives(void) {
  BOTH_SIZES(dynamic) BOTH_SIZES(guided) BOTH_SIZES(runtime) BOTH_SIZES(static) BOTH_SIZES(static, 2) BOTH_SIZES(auto)
  BOTH_SIZES(monotonic : dynamic) BOTH_SIZES(monotonic : guided) BOTH_SIZES(monotonic : runtime)
  BOTH_SIZES(nonmonotonic : dynamic) BOTH_SIZES(nonmonotonic : guided) BOTH_SIZES(nonmonotonic : runtime)
}

typedef void body(void *);
typedef void chunked(body *, void *, unsigned threads, long first, long end, long step, long chunk, unsigned flags);
typedef void by_icv(body *, void *, unsigned threads, long first, long end, long step, unsigned flags);
typedef void chunked_start(body *, void *, unsigned threads, long first, long end, long step, long chunk);
chunked GOMP_parallel_loop_static, GOMP_parallel_loop_dynamic, GOMP_parallel_loop_guided,
    GOMP_parallel_loop_nonmonotonic_dynamic, GOMP_parallel_loop_nonmonotonic_guided;
by_icv GOMP_parallel_loop_runtime, GOMP_parallel_loop_nonmonotonic_runtime, GOMP_parallel_loop_maybe_nonmonotonic_runtime;
chunked_start GOMP_parallel_loop_static_start, GOMP_parallel_loop_dynamic_start, GOMP_parallel_loop_guided_start;
void GOMP_parallel_loop_runtime_start(body *, void *, unsigned threads, long first, long end, long step);
void GOMP_loop_end_nowait(void), GOMP_parallel_end(void);
bool GOMP_loop_runtime_next(long *from, long *to);

static __attribute__((noinline)) void outlined(void *data) {
  (void)data;
  for (long from, to; GOMP_loop_runtime_next(&from, &to);)
    while (from++ < to) check_frames();
  GOMP_loop_end_nowait();
}

static void test_entry_points(unsigned threads) {
  chunked *with_chunk[] = {GOMP_parallel_loop_static, GOMP_parallel_loop_dynamic, GOMP_parallel_loop_guided,
                           GOMP_parallel_loop_nonmonotonic_dynamic, GOMP_parallel_loop_nonmonotonic_guided};
  for (int i = 0; i < COUNT(with_chunk); i++) with_chunk[i](outlined, NULL, threads, 0, ITERATIONS, 1, 2, 0), after_loop();

  by_icv *without[] = {GOMP_parallel_loop_runtime, GOMP_parallel_loop_nonmonotonic_runtime,
                       GOMP_parallel_loop_maybe_nonmonotonic_runtime};
  for (int i = 0; i < COUNT(without); i++) without[i](outlined, NULL, threads, 0, ITERATIONS, 1, 0), after_loop();

  // In the oldest forms the program calls the primary thread's body.
  chunked_start *starts[] = {GOMP_parallel_loop_static_start, GOMP_parallel_loop_dynamic_start,
                             GOMP_parallel_loop_guided_start, NULL};
  for (int i = 0; i < COUNT(starts); i++) {
    if (starts[i])
      starts[i](outlined, NULL, threads, 0, ITERATIONS, 1, 2);
    else
      GOMP_parallel_loop_runtime_start(outlined, NULL, threads, 0, ITERATIONS, 1);
    outlined(NULL);
    GOMP_parallel_end();
    after_loop();
  }
}

int main(void) {
  EXPECT(omp_get_max_threads() > 0); // gcc's code starts the runtime no sooner than it must
  initial_task = announced.implicit_task;
  test_directives();
  test_entry_points(1);
  test_entry_points(2);
}
