// Regions, tasks, critical sections and locks work in a constructor, in an atexit handler registered
// before the first OpenMP call, in a destructor, and in the destructor of a thread's specific data.
// RUN: %compile && %run | FileCheck %s
// CHECK: constructor 2 2 2
// CHECK-NEXT: thread 2 2 2
// CHECK-NEXT: end of thread 2 2 2
// CHECK-DAG: atexit 2 2 2
// CHECK-DAG: destructor 2 2 2
#include "check.h"
#include <pthread.h>

static omp_nest_lock_t lock;
static pthread_key_t key;

static void work(void *when) {
  int locked = 0, critical = 0, tasks = 0;
#pragma omp parallel num_threads(2)
  {
    omp_set_nest_lock(&lock);
    locked++;
    omp_unset_nest_lock(&lock);
#pragma omp critical
    critical++;
#pragma omp task
    ADD(tasks, 1);
  }
  printf("%s %d %d %d\n", (char *)when, locked, critical, tasks);
  fflush(stdout);
}

static void at_exit(void) { work("atexit"); }

__attribute__((constructor)) static void early(void) {
  atexit(at_exit);
  omp_init_nest_lock(&lock);
  work("constructor");
}

__attribute__((destructor)) static void late(void) {
  work("destructor");
  omp_destroy_nest_lock(&lock);
}

static void *thread_main(void *unused) {
  work("thread");
  pthread_setspecific(key, "end of thread");
  return unused;
}

int main(void) {
  pthread_t thread;
  pthread_key_create(&key, work);
  pthread_create(&thread, NULL, thread_main, NULL);
  pthread_join(thread, NULL);
}
