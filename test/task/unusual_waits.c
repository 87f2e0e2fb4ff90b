// Waits in places where few programs have them still end, and still wait for their tasks.
// RUN: %compile && %run && env OMP_CANCELLATION=true %run
#include "check.h"

// No member is free to help, so each must know its own descendant behind tasks that were never deferred.
static void behind_undeferred_tasks(int size) {
  int ran = 0, through = 0;
#pragma omp parallel
  {
#pragma omp taskgroup
#pragma omp task if (0)
#pragma omp task if (0)
#pragma omp task
    ADD(ran, 1);
    ADD(through, 1);
    AWAIT(LOAD(through) == size);
  }
  EXPECT_EQ(ran, size);
}

static void barrier_in_taskgroup(int size) {
  int ran = 0;
#pragma omp parallel
#pragma omp taskgroup
  {
#pragma omp task
#pragma omp task
    {
      sleep_us(500);
      ADD(ran, 1);
    }
#pragma omp barrier
    EXPECT_EQ(LOAD(ran), size);
  }
}

static void orphaned_barrier(void) {
#pragma omp barrier
}

// The specification forbids it, but serial programs call parallel code from their tasks.
static void barrier_in_a_task_of_a_lone_thread(void) {
  int passed = 0;
#pragma omp task final(1) shared(passed)
  {
    orphaned_barrier();
    passed = 1;
  }
#pragma omp taskwait
  EXPECT(passed);
}

// The body is what fulfils the event, so it may not be discarded.
static void detached_in_cancelled_taskgroup(int size) {
  int ran = 0;
#pragma omp parallel
#pragma omp taskgroup
  {
#pragma omp task
    {
#pragma omp cancel taskgroup
    }
#pragma omp taskwait
    omp_event_handle_t event;
#pragma omp task detach(event)
    {
      ADD(ran, 1);
      omp_fulfill_event(event);
    }
  }
  EXPECT_EQ(ran, size);
}

// Members leave through the barrier with their taskgroup open. It must not catch the next region's tasks.
static void cancelled_inside_taskgroup(int size) {
#pragma omp parallel
  {
#pragma omp cancel parallel if (omp_get_thread_num() == size - 1)
#pragma omp taskgroup
    {
#pragma omp task
      {
#pragma omp cancel taskgroup
      }
#pragma omp taskwait
#pragma omp barrier
    }
  }
  barrier_in_taskgroup(size);
}

// The member that cancels never comes to the copy. clang's code goes on after it all the same, with the old value.
static void copyprivate_in_cancelled_region(int size) {
  for (int round = 0; round < 10; round++) {
#pragma omp parallel
    {
      int value = round;
      if (omp_get_thread_num() == round % size) {
        sleep_us(200);
#pragma omp cancel parallel
      }
#pragma omp single copyprivate(value)
      value = -round;
      EXPECT(value == -round || (omp_get_cancellation() && value == round));
    }
  }
}

int main(void) {
  barrier_in_a_task_of_a_lone_thread();
  for_each_team_size(behind_undeferred_tasks);
  for_each_team_size(barrier_in_taskgroup);
  for_each_team_size(detached_in_cancelled_taskgroup);
  for_each_team_size(cancelled_inside_taskgroup);
  for_each_team_size(copyprivate_in_cancelled_region);
}
