// The large team of a thread that has ended does not pass to a small nested region, which would keep all of its workers
// and leave the next caller to start as many again.
// RUN: %compile && %run
#include "process.h"
#include <pthread.h>

enum { ROUNDS = 8 };

static void *request(void *unused) {
  EXPECT_EQ(members_of(20), 20);
  return unused;
}

int main(void) {
  omp_set_max_active_levels(2);
  EXPECT_EQ(members_of(ROUNDS), ROUNDS);
  for (int round = 0; round < ROUNDS; round++) {
    pthread_t thread;
    EXPECT(!pthread_create(&thread, NULL, request, NULL) && !pthread_join(thread, NULL));
#pragma omp parallel num_threads(ROUNDS)
    if (omp_get_thread_num() == round) EXPECT_EQ(members_of(2), 2);
  }
  AWAIT(status_field("Threads:") <= 2 * ROUNDS);
}
