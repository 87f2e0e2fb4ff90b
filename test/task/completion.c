// Every point that promises finished tasks keeps the promise, and each clause has its effect.
// RUN: %compile && %run && env OMP_MAX_TASK_PRIORITY=100 %run
#include "check.h"

// Starts a tree of tasks that nobody waits for, and counts its nodes.
static void spread(int depth, int *nodes) {
  for (int i = 0; depth && i < 3; i++) {
#pragma omp task untied priority(depth * i)
    spread(depth - 1, nodes);
  }
  ADD(*nodes, 1);
}
enum { DEPTH = 4, NODES = 121 };

static void barriers_finish_tasks(int size) {
  int nodes[5] = {0};
#pragma omp parallel
  {
    spread(DEPTH, &nodes[0]);
#pragma omp barrier
    EXPECT_EQ(LOAD(nodes[0]), size * NODES);
#pragma omp single
    spread(DEPTH, &nodes[1]);
    EXPECT_EQ(LOAD(nodes[1]), NODES);
#pragma omp for schedule(dynamic)
    for (int i = 0; i < 4; i++) spread(DEPTH, &nodes[2]);
    EXPECT_EQ(LOAD(nodes[2]), 4 * NODES);
#pragma omp taskgroup
    if (omp_get_thread_num() == 0) spread(DEPTH, &nodes[3]);
    if (omp_get_thread_num() == 0) EXPECT_EQ(LOAD(nodes[3]), NODES);
    // The others are asleep in the join by the time these tasks appear.
    if (omp_get_thread_num() == size - 1) {
      sleep_us(3000);
      spread(DEPTH, &nodes[4]);
    }
  }
  EXPECT_EQ(nodes[4], NODES);
}

static int fibonacci(int n) {
  if (n < 2) return n;
  int a, b;
#pragma omp task shared(a) final(n == 6) mergeable priority(n)
  a = fibonacci(n - 1);
#pragma omp task shared(b) if (n != 9) untied
  b = fibonacci(n - 2);
#pragma omp taskwait
  return a + b;
}

static void taskwait_finishes_children(int size) {
  int sum = 0;
#pragma omp parallel reduction(+ : sum)
  if (omp_get_thread_num() < 3) sum = fibonacci(18);
  EXPECT_EQ(sum, 2584 * (size < 3 ? size : 3));
}

static void undeferred_and_final(int size) {
  int outliving = 0;
#pragma omp parallel
  {
    int ran = 0, me = omp_get_thread_num();
    EXPECT(!omp_in_final());
#pragma omp task if (0) shared(ran) affinity(ran)
    {
      ran = omp_get_thread_num() == me && !omp_in_final();
      spread(2, &outliving); // these may outlive their parent
    }
    EXPECT(ran);
#pragma omp task final(1)
    {
      int included = 0, thread = omp_get_thread_num();
      EXPECT(omp_in_final());
#pragma omp task final(0) shared(included)
      included = omp_in_final() && omp_get_thread_num() == thread;
      EXPECT(included);
#pragma omp parallel num_threads(1)
      EXPECT(!omp_in_final());
    }
  }
  EXPECT_EQ(outliving, 13 * size);
}

// A task may open a region whose own tasks stay within it.
static void regions_inside_tasks(void) {
  omp_set_max_active_levels(2);
#pragma omp parallel num_threads(3)
#pragma omp single
  for (int i = 0; i < 40; i++) {
#pragma omp task
    {
      int nodes = 0, size = 1 + i % 3;
      EXPECT_EQ(omp_get_level(), 1);
#pragma omp parallel num_threads(size)
#pragma omp task
      {
        EXPECT(omp_get_level() == 2 && omp_get_num_threads() == size);
        spread(2, &nodes);
      }
      EXPECT_EQ(nodes, 13 * size);
    }
  }
}

static void outside_any_region(void) {
  int nodes = 0;
#pragma omp taskgroup
  spread(DEPTH, &nodes);
  EXPECT_EQ(nodes, NODES);
  EXPECT_EQ(fibonacci(12), 144);
}

int main(void) {
  outside_any_region();
  for_each_team_size(barriers_finish_tasks);
  for_each_team_size(taskwait_finishes_children);
  for_each_team_size(undeferred_and_final);
  regions_inside_tasks();
  outside_any_region();
}
