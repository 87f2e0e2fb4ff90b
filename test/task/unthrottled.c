// With throttling off a thread runs none of its tasks while it generates them, however many or brief they are.
// RUN: %compile && env KMP_ENABLE_TASK_THROTTLING=false %run
#include "check.h"

enum { TASKS = 20000 };

static _Thread_local int generating;
static int ran;

static void body(void) {
  EXPECT(!generating);
#pragma omp atomic
  ran++;
}

static void generate(int size) {
  if (size == 1) return;
  int chain;
  (void)chain;
  ran = 0;
#pragma omp parallel num_threads(size)
#pragma omp single
  for (int round = 0; round < 2; round++) { // the first round shows that the chain's tasks are brief
    generating = 1;
    for (int i = 0; i < TASKS; i++) {
#pragma omp task
      body();
#pragma omp task depend(inout : chain)
      body();
    }
    generating = 0;
#pragma omp taskwait
  }
  EXPECT_EQ(ran, 4 * TASKS);
}

int main(void) { for_each_team_size(generate); }
