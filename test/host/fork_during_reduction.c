// Reductions are combined under a lock that the program knows nothing of. A child that is forked while another thread
// holds it can run the same reduction.
// RUN: %compile && %run
#include "process.h"
#include <pthread.h>

static int combining, released, length = 2;

static int add_when_released(int a, int b) {
  STORE(combining, 1);
  AWAIT(LOAD(released));
  return a + b;
}

#pragma omp declare reduction(held:int : omp_out = add_when_released(omp_out, omp_in)) initializer(omp_priv = 0)

static void *reduce(void *unused) {
  int storage[2] = {0}, *counts = storage;
#pragma omp parallel num_threads(2) reduction(held : counts[ : length])
  counts[omp_get_thread_num()]++;
  EXPECT(storage[0] == 1 && storage[1] == 1);
  return unused;
}

static void child(void) {
  STORE(released, 1);
  reduce(NULL);
}

int main(void) {
  pthread_t thread;
  EXPECT_EQ(pthread_create(&thread, NULL, reduce, NULL), 0);
  AWAIT(LOAD(combining));
  in_child(child);
  STORE(released, 1);
  pthread_join(thread, NULL);
}
