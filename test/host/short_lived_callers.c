// A server may start a thread per request and open regions in each. Once those threads have ended,
// neither threads nor memory pile up.
// RUN: %compile && %run
#include "process.h"
#include <pthread.h>

static void *request(void *unused) {
  int tasks = 0;
#pragma omp parallel num_threads(3)
  for (int i = 0; i < 10; i++) {
#pragma omp task depend(inout : tasks) shared(tasks)
    ADD(tasks, members_of(2) > 0);
  }
  EXPECT_EQ(tasks, 30);
  return unused;
}

// This one ends before its task is complete.
static void *hasty_request(void *result) {
  omp_event_handle_t event = 0;
  members_of(3);
#pragma omp task detach(event)
  sleep_us(0);
  *(omp_event_handle_t *)result = event;
  return NULL;
}

static void in_new_thread(void *(*body)(void *), void *argument) {
  pthread_t thread;
  EXPECT_EQ(pthread_create(&thread, NULL, body, argument), 0);
  pthread_join(thread, NULL);
}

static void serve(int requests) {
  for (int i = 0; i < requests; i++) in_new_thread(request, NULL);
  for (int i = 0; i < 20; i++) {
    omp_event_handle_t event;
    in_new_thread(hasty_request, &event);
    omp_fulfill_event(event);
  }
  sleep_us(100000);
}

int main(void) {
  serve(100);
  long threads = status_field("Threads:"), kib = status_field("VmRSS:");
  serve(1000);
  threads = status_field("Threads:") - threads;
  kib = status_field("VmRSS:") - kib;
  if (threads > 16 || kib > 2048) FAIL("1000 requests left %ld more threads and %ld more KiB", threads, kib);
}
