// The host's own signal handler, installed without SA_ONSTACK or SA_RESTART and using a large frame,
// can interrupt members at any point in the runtime, also while they sleep.
// RUN: %compile && %run
#include "check.h"
#include <pthread.h>
#include <signal.h>

static int handled, ready, stop;
static pthread_t members[2];

static void handler(int sig) {
  volatile char frame[48 * 1024];
  for (unsigned i = 0; i < sizeof frame; i += 64) frame[i] = sig;
  ADD(handled, 1);
}

static void *interrupt(void *unused) {
  AWAIT(LOAD(ready) == 2);
  for (int i = 0; i < 2000; i++) {
    pthread_kill(members[i % 2], SIGUSR1);
    sleep_us(100);
  }
  STORE(stop, 1);
  return unused;
}

int main(void) {
  long made = 0, ran = 0;
  int late_member_arrived = 0;
  pthread_t sender;
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = handler}, NULL);
  pthread_create(&sender, NULL, interrupt, NULL);
#pragma omp parallel num_threads(2)
  {
    members[omp_get_thread_num()] = pthread_self();
    ADD(ready, 1);
#pragma omp master
    {
      AWAIT(LOAD(handled) >= 200 || LOAD(stop));
      STORE(late_member_arrived, 1);
    }
#pragma omp barrier
    EXPECT(LOAD(late_member_arrived));
    for (; !LOAD(stop); ADD(made, 1)) {
#pragma omp task
      ADD(ran, omp_get_num_threads() == 2);
#pragma omp taskwait
    }
  }
  pthread_join(sender, NULL);
  EXPECT(handled > 0);
  EXPECT_EQ(ran, made);
}
