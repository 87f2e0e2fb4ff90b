// A detached task completes when an ordinary thread fulfils its event, and only then do its dependents
// run. This holds in teams of any size, also when a one-thread region opens while the event is pending.
// RUN: %compile && %run
#include "check.h"
#include <pthread.h>

static int published, fulfilled;
static omp_event_handle_t pending;

static void *fulfil_later(void *unused) {
  AWAIT(LOAD(published));
  sleep_us(30000);
  STORE(fulfilled, 1);
  omp_fulfill_event(pending);
  return unused;
}

int main(void) {
  for (int team = 1; team <= 3; team++) {
    int seen = -1;
    pthread_t outsider;
    fulfilled = published = 0;
    pthread_create(&outsider, NULL, fulfil_later, NULL);
#pragma omp parallel num_threads(team)
#pragma omp single
    {
      omp_event_handle_t event = 0;
#pragma omp task detach(event) depend(out : seen)
      {
        pending = event;
        STORE(published, 1);
      }
      EXPECT_EQ(members_of(1), 1);
#pragma omp task depend(inout : seen) shared(seen)
      seen = LOAD(fulfilled);
#pragma omp taskwait
    }
    pthread_join(outsider, NULL);
    EXPECT_EQ(seen, 1);
  }
}
