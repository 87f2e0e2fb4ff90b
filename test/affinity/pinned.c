// Weft sees the whole mask although the first thread to use it is pinned, by the program or by a libgomp that it shadows.
// REQUIRES: linux, multicore, native
// RUN: %compile && %run $(nproc) thread && env OMP_PLACES=threads %run $(nproc) thread
// That thread has the smallest stack there is, and NUMA domains are the deepest thing to read.
// RUN: env OMP_PLACES=numa_domains %run $(nproc) thread
// RUN: %if gcc %{ %cc -fopenmp %s -o %t.gomp && %start env LD_PRELOAD=%weft/lib/libomp.so.5 OMP_PLACES=threads %t.gomp $(nproc) %}
// A main thread that narrows its own mask, as under MPI, is obeyed.
// RUN: env OMP_PLACES=threads %run 1 main
#define _GNU_SOURCE
#include "check.h"
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <string.h>

static int cpus;

static void pin(void) {
  cpu_set_t one = {0};
  CPU_SET(sched_getcpu(), &one);
  EXPECT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
}

// Leaves behind a worker that is confined to one CPU, as the main thread is meanwhile.
static void *leave_worker(void *unused) {
  members_of(2);
  return unused;
}

// Apart from its callers, since clang enters the runtime at the top of a function that has a region.
__attribute__((noinline)) static void expect_all_used(void) {
  EXPECT_EQ(omp_get_num_procs(), cpus);
  cpu_set_t used = {0};
#pragma omp parallel num_threads(cpus)
  {
    cpu_set_t own;
    sched_getaffinity(0, sizeof own, &own);
#pragma omp critical
    CPU_OR(&used, &used, &own);
  }
  EXPECT_EQ(CPU_COUNT(&used), cpus);
}

static void *check(void *pinned) {
  if (pinned) pin();
  expect_all_used();
  return NULL;
}

__attribute__((noinline)) static void expect_none_pinned(void) {
#pragma omp parallel num_threads(2)
  {
    cpu_set_t own;
    EXPECT(sched_getaffinity(0, sizeof own, &own) == 0 && CPU_COUNT(&own) == cpus);
  }
}

static void on_new_thread(void *(*body)(void *)) {
  pthread_t thread;
  pthread_attr_t smallest;
  pthread_attr_init(&smallest);
  pthread_attr_setstacksize(&smallest, PTHREAD_STACK_MIN);
  pthread_create(&thread, &smallest, body, &cpus);
  pthread_join(thread, NULL);
}

int main(int argc, char **argv) {
  cpus = atoi(argv[1]);
  if (argc < 3 || strcmp(argv[2], "thread")) return check(argv[2]) != NULL;
  on_new_thread(check);
  if (getenv("OMP_PLACES")) return 0;

  cpu_set_t mask;
  sched_getaffinity(0, sizeof mask, &mask);
  omp_pause_resource_all(omp_pause_hard);
  pin();
  on_new_thread(leave_worker);
  sched_setaffinity(0, sizeof mask, &mask);
  expect_none_pinned();
}
