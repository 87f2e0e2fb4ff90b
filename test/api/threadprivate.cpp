// Threadprivate variables that the runtime keeps: each copy starts from the initial value, lasts between regions,
// and is destroyed when its thread ends.
// REQUIRES: clang
// RUN: %compile -fnoopenmp-use-tls -pthread && %run
#include "check.h"
#include <pthread.h>

static int alive;

struct Counted {
  int value = 3;
  Counted() { ADD(alive, 1); }
  ~Counted() { ADD(alive, -1); }
};

static int number = 42, zeros[1000];
alignas(256) static char aligned = 'a';
static Counted objects[2];
#pragma omp threadprivate(number, zeros, aligned, objects)

static void expect_initial_values() {
  char *volatile address = &aligned;
  EXPECT(number == 42 && zeros[999] == 0 && objects[1].value == 3 && aligned == 'a' && (uintptr_t)address % 256 == 0);
}

int main() {
  number = zeros[999] = objects[1].value = -1;
#pragma omp parallel num_threads(5)
  {
    if (omp_get_thread_num() != 0) expect_initial_values();
    number = omp_get_thread_num();
  }
  EXPECT_EQ(alive, 5 * 2);
#pragma omp parallel num_threads(5) copyin(zeros)
  EXPECT(number == omp_get_thread_num() && zeros[999] == -1);

  for (int i = 0; i < 2; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, [](void *) -> void * { return expect_initial_values(), number = 9, nullptr; }, NULL);
    pthread_join(thread, NULL);
    EXPECT_EQ(alive, 5 * 2);
  }
}
