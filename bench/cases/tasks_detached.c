// Detached tasks. A program of its own, since libomp lacks the symbol version that gcc asks for.
#include "harness.h"

#include <omp.h>

// Fewer than any runtime queues before it runs tasks at once, which would wait for their events.
enum { PENDING = 16 };

static long detached(long n) {
#pragma omp parallel
#pragma omp single
  for (long r = 0; r < n; r++) {
    omp_event_handle_t events[PENDING];
    for (int i = 0; i < PENDING; i++) {
      omp_event_handle_t event = (omp_event_handle_t)0;
#pragma omp task detach(event)
      tally(1);
      events[i] = event;
    }
    for (int i = 0; i < PENDING; i++)
      omp_fulfill_event(events[i]);
#pragma omp taskwait
  }
  CHECK(take_tally() == n * PENDING);
  return n * PENDING;
}

const struct bench_case cases[] = {
    {"task-detached", "wider", "task", .run = detached},
    {0},
};
