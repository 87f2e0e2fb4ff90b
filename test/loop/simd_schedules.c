// Intel's compilers pass schedule(simd: runtime) with the width of a vector. No chunk splits one,
// and the chunk size of run-sched-var counts whole vectors.
// RUN: %compile && %run
#include "check.h"

enum { RUNTIME_SIMD = 47, NONMONOTONIC = 1 << 30, TRIPS = 10007 };

static struct {
  int fields[4];
  const char *source;
} location = {{0, 2, 0, 0}, ";unknown;unknown;0;0;;"};

int __kmpc_global_thread_num(void *);
void __kmpc_dispatch_init_4(void *, int, int, int, int, int, int);
int __kmpc_dispatch_next_4(void *, int, int *, int *, int *, int *);

static void loop(int modifier, int width, int multiple) {
  int covered = 0;
#pragma omp parallel reduction(+ : covered)
  {
    int thread = __kmpc_global_thread_num(&location), last, from, to, stride;
    __kmpc_dispatch_init_4(&location, thread, RUNTIME_SIMD | modifier, 0, TRIPS - 1, 1, width);
    while (__kmpc_dispatch_next_4(&location, thread, &last, &from, &to, &stride)) {
      EXPECT_EQ(from % multiple, 0);
      covered += to - from + 1;
    }
  }
  EXPECT_EQ(covered, TRIPS);
}

static void schedules(int size) {
  (void)size;
  for (int kind = omp_sched_static; kind <= (int)omp_sched_guided; kind++)
    for (int chunk = 0; chunk <= 3; chunk += 3) {
      omp_set_schedule((omp_sched_t)kind, chunk);
      loop(0, 4, chunk ? 4 * chunk : 4);
      loop(NONMONOTONIC, 6, chunk ? 6 * chunk : 6);
    }
}

int main(void) { for_each_team_size(schedules); }
