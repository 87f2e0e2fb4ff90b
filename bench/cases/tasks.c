// Tasks with next to no work in them.
#include "harness.h"

static long one_producer(long n) {
#pragma omp parallel
#pragma omp single
  for (long i = 0, count = n; i < count; i++) {
#pragma omp task
    tally(1);
  }
  CHECK(take_tally() == n);
  return n;
}

static long all_producing(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp task
    tally(1);
  }
  CHECK(take_tally() == n * threads);
  return n * threads;
}

static long spawn_and_wait(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
    long result = -1;
#pragma omp task shared(result)
    result = i;
#pragma omp taskwait
    CHECK(result == i);
  }
  return n * threads;
}

enum { CHAINS = 8, LINKS = 128 };

// Each task reads the link before its own and writes its own.
static long chains(long n) {
  static struct {
    PADDED long link[LINKS + 1];
  } chain[CHAINS];
#pragma omp parallel
#pragma omp single
  for (long r = 0; r < n; r++) {
    for (int c = 0; c < CHAINS; c++)
      chain[c].link[0] = r;
    for (int l = 0; l < LINKS; l++)
      for (int c = 0; c < CHAINS; c++) {
        long *link = &chain[c].link[l];
#pragma omp task depend(in : link[0]) depend(out : link[1])
        link[1] = link[0] + 1;
      }
#pragma omp taskwait
    for (int c = 0; c < CHAINS; c++)
      CHECK(chain[c].link[LINKS] == r + LINKS);
  }
  return n * CHAINS * LINKS;
}

static long split_loop(long n, unsigned long iterations, int tasks) {
#pragma omp parallel
#pragma omp single
  for (long r = 0; r < n; r++) {
#pragma omp taskloop num_tasks(tasks)
    for (unsigned long i = 0; i < iterations; i++)
      tally((long)i);
  }
  CHECK(take_tally() == n * sum_below((long)iterations));
  return n;
}

static long taskloop_small(long n) { return split_loop(n, 256, 64); }
static long taskloop_large(long n) { return split_loop(n, 65536, 4096); }

static long undeferred(long n) {
#pragma omp parallel firstprivate(n)
  for (long i = 0; i < n; i++) {
#pragma omp task if (i < 0)
    tally(1);
  }
  CHECK(take_tally() == n * threads);
  return n * threads;
}

static long reduce_tasks(long n, int tasks) {
#pragma omp parallel
#pragma omp single
  for (long r = 0; r < n; r++) {
    long sum = 0;
#pragma omp taskgroup task_reduction(+ : sum)
    for (int i = 0; i < tasks; i++) {
#pragma omp task in_reduction(+ : sum)
      sum += i;
    }
    CHECK(sum == sum_below(tasks));
  }
  return n;
}

static long reduction_small(long n) { return reduce_tasks(n, 4); }
static long reduction_large(long n) { return reduce_tasks(n, 1024); }

static long prioritized(long n) {
#pragma omp parallel
#pragma omp single
  for (long i = 0, count = n; i < count; i++) {
#pragma omp task priority(i % 4)
    tally(1);
  }
  CHECK(take_tally() == n);
  return n;
}

enum { BACKLOG = 10000000, GIVE_UP_KIB = 256 * 1024, TASKS_BETWEEN_LOOKS = 65536 };

// A runtime that queues without bound would need gigabytes, so the producer stops early.
static bool out_of_bounds(long task) {
  if (task % TASKS_BETWEEN_LOOKS != 0 || peak_kib() < GIVE_UP_KIB)
    return false;
  cut_short();
  return true;
}

static double backlog(bool dependent) {
  long made = 0, last = 0;
#pragma omp parallel
#pragma omp single
  for (; made < BACKLOG && !out_of_bounds(made); made++) {
    if (dependent) {
#pragma omp task depend(inout : last) shared(last)
      last++;
    } else {
#pragma omp task
      tally(1);
    }
  }
  CHECK(take_tally() + last == made);
  return peak_kib();
}

static double backlog_independent(void) { return backlog(false); }
static double backlog_dependent(void) { return backlog(true); }

const struct bench_case cases[] = {
    {"one-producer", "tasks", "task", .run = one_producer},
    {"all-producing", "tasks", "task", .run = all_producing},
    {"spawn-and-wait", "tasks", "task", .run = spawn_and_wait},
    {"chains", "tasks", "task", .run = chains},
    {"taskloop-64", "tasks", "loop", .run = taskloop_small},
    {"taskloop-4k", "wider", "loop", .run = taskloop_large},
    {"task-undeferred", "wider", "task", .run = undeferred},
    {"task-priority", "wider", "task", .run = prioritized, .setting = "OMP_MAX_TASK_PRIORITY=3"},
    {"task-reduction-4", "wider", "taskgroup", .run = reduction_small},
    {"task-reduction-1k", "wider", "taskgroup", .run = reduction_large},
    {"ten-million-tasks", "backlog", "process", .once = backlog_independent},
    {"ten-million-dependent", "backlog", "process", .once = backlog_dependent},
    {0},
};
