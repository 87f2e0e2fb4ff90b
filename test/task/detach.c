// Any thread may fulfil an event, before or after the task's body ends, and every kind of wait waits for it.
// RUN: %compile -pthread && %run
#include "check.h"
#include <pthread.h>

struct pending {
  omp_event_handle_t event;
  pthread_t outsider;
  int fulfilled;
};

static void *fulfil_later(void *argument) {
  struct pending *pending = argument;
  sleep_us(2000);
  STORE(pending->fulfilled, 1);
  omp_fulfill_event(pending->event);
  return NULL;
}

static void detach_to_outsider(struct pending *pending) {
  omp_event_handle_t event = 0;
  pending->fulfilled = 0;
#pragma omp task detach(event) depend(out : *pending)
  {
    pending->event = event;
    pthread_create(&pending->outsider, NULL, fulfil_later, pending);
    pthread_detach(pending->outsider);
  }
}

static void waits_include_events(int size) {
  static struct pending at_taskwait, at_group, at_dependence, at_barrier, at_join;
#pragma omp parallel
  {
    if (omp_get_thread_num() == size - 1) {
      detach_to_outsider(&at_taskwait);
#pragma omp taskwait
      EXPECT(LOAD(at_taskwait.fulfilled));
#pragma omp taskgroup
#pragma omp task
      detach_to_outsider(&at_group);
      EXPECT(LOAD(at_group.fulfilled));
      detach_to_outsider(&at_dependence);
#pragma omp task if (0) depend(in : at_dependence)
      EXPECT(LOAD(at_dependence.fulfilled));
      detach_to_outsider(&at_barrier);
    }
#pragma omp barrier
    EXPECT(LOAD(at_barrier.fulfilled));
    if (omp_get_thread_num() == size / 2) detach_to_outsider(&at_join);
  }
  EXPECT(LOAD(at_join.fulfilled));
}

// The event races with the body: it is fulfilled by the body, by the creator, or by a sibling.
static void either_order(int size) {
  enum { TASKS = 900 };
  int bodies = 0;
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < TASKS; i++) {
      omp_event_handle_t event = 0;
#pragma omp task detach(event)
      {
        if (i % 3 == 0) omp_fulfill_event(event);
        ADD(bodies, size);
      }
      if (i % 3 == 1) omp_fulfill_event(event);
      if (i % 3 == 2) {
#pragma omp task firstprivate(event)
        omp_fulfill_event(event);
      }
    }
#pragma omp taskwait
    EXPECT_EQ(LOAD(bodies), TASKS * size);
  }
}

// The producer is slowed by its backlog, but the backlog waits for an event that the producer fulfils last.
static void backlog_behind_own_event(int size) {
  enum { TASKS = 50000 };
  int next = 0, fulfilled = 0;
#pragma omp parallel
#pragma omp single
  {
    omp_event_handle_t event = 0;
#pragma omp task detach(event) depend(out : next)
    next = size;
    for (int i = 0; i < TASKS; i++) {
#pragma omp task depend(inout : next)
      EXPECT(LOAD(fulfilled) && next++ == size + i);
    }
    STORE(fulfilled, 1);
    omp_fulfill_event(event);
  }
  EXPECT_EQ(next, size + TASKS);
}

static void many_events_at_once(int size) {
  enum { TASKS = 20000 };
  static omp_event_handle_t events[TASKS];
  int bodies = 0;
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < TASKS; i++) {
      omp_event_handle_t event = 0;
#pragma omp task detach(event)
      ADD(bodies, size);
      events[i] = event;
    }
    for (int i = 0; i < TASKS; i++) omp_fulfill_event(events[i]);
  }
  EXPECT_EQ(bodies, TASKS * size);
}

int main(void) {
  static struct pending outside;
  detach_to_outsider(&outside);
#pragma omp taskwait
  EXPECT(LOAD(outside.fulfilled));
  for_each_team_size(waits_include_events);
  for_each_team_size(either_order);
  for_each_team_size(backlog_behind_own_event);
  for_each_team_size(many_events_at_once);
}
