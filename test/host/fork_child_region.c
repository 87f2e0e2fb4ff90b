// A process that has run regions can fork. The child and the grandchild each get a full team,
// and so does the parent afterwards.
// RUN: %compile && %run
#include "process.h"

static void use_a_team(void) {
  int members = 0, tasks = 0;
#pragma omp parallel num_threads(3) reduction(+ : members)
  {
    members++;
#pragma omp for schedule(dynamic)
    for (int i = 0; i < 2000; i++) {
#pragma omp task shared(tasks)
      ADD(tasks, 1);
    }
  }
  EXPECT_EQ(members, 3);
  EXPECT_EQ(tasks, 2000);
}

static void descend(void) {
  static int generation;
  use_a_team();
  if (++generation < 3) in_child(descend);
  use_a_team();
}

int main(void) { descend(); }
