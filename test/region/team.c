// A region runs once on each member of a team whose size its clauses and the settings decide.
// RUN: %compile && env OMP_NUM_THREADS=3 %run | FileCheck %s
#include "check.h"

static void each_member_runs_once(int size) {
  int runs[MAX_TEAM] = {0};
  for (int round = 1; round <= 20; round++) {
#pragma omp parallel
    {
      EXPECT_EQ(omp_get_num_threads(), size);
      EXPECT_EQ(omp_in_parallel(), size > 1);
      runs[omp_get_thread_num()]++;
    }
    for (int i = 0; i < MAX_TEAM; i++) EXPECT_EQ(runs[i], i < size ? round : 0);
  }
  EXPECT_EQ(omp_get_num_threads(), 1);
  EXPECT_EQ(omp_get_thread_num(), 0);
  EXPECT(!omp_in_parallel());
}

static int default_team(void) {
  int members = 0;
#pragma omp parallel
  ADD(members, 1);
  return members;
}

static int team_with(int condition, int threads) {
  int members = 0;
#pragma omp parallel if (condition) num_threads(threads)
  ADD(members, 1);
  return members;
}

int main(void) {
  printf("default %d\n", default_team());          // CHECK: default 3
  printf("num_threads %d\n", team_with(1, 5));     // CHECK: num_threads 5
  printf("afterwards %d\n", default_team());       // CHECK: afterwards 3
  printf("if(0) %d\n", team_with(0, 5));           // CHECK: if(0) 1
  printf("afterwards %d\n", default_team());       // CHECK: afterwards 3
  for_each_team_size(each_member_runs_once);

  unsigned long long seed = 1;
  for (int i = 0; i < 500; i++) {
    int size = 1 + random_below(&seed, 20);
    EXPECT_EQ(members_of(size), size);
  }
}
