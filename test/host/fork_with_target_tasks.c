// A child can wait for the target tasks that were incomplete at the fork. One that was running counts as complete,
// and the others run in both processes.
// REQUIRES: clang, weft
// RUN: %compile -fopenmp-targets=$(clang-22 -dumpmachine) && %run
#include "process.h"

// clang makes a target task of a region that the host runs, too. So no lock of the device library's comes into it.
#define TARGET_TASK(clauses) _Pragma(TEXT(omp target nowait if (0) clauses))
#define TEXT(...) #__VA_ARGS__

enum { TASKS = 2000 };
static int total, begun, released, ended, chain;

static void add(int *counter) { ADD(*counter, 1); }

static void block(void) {
  add(&begun);
  AWAIT(LOAD(released));
  add(&ended);
}

static void extend_chain(void) { add(&chain); }

static void expect_the_rest(void) {
  int lost = begun;
  STORE(released, 1);
  TARGET_TASK(depend(inout : chain)) extend_chain();
#pragma omp taskwait
  EXPECT_EQ(ended, total - lost);
  EXPECT_EQ(chain, 2);
}

// There are more tasks than helpers, so some are running, some queued, and one waits for a dependence.
static void fork_while_blocked(void) {
  int helpers = omp_get_num_procs() > 8 ? omp_get_num_procs() : 8;
  total = helpers + 3;
  TARGET_TASK(depend(out : chain)) block();
  TARGET_TASK(depend(inout : chain)) extend_chain();
  for (int i = 1; i < total; i++) {
    TARGET_TASK() block();
  }
  AWAIT(LOAD(begun) == helpers);
  in_child(expect_the_rest);
  STORE(released, 1);
#pragma omp taskwait
  EXPECT(ended == total && chain == 1);
}

static void expect_all_but_one(void) {
#pragma omp taskwait
  EXPECT(chain == TASKS || chain == TASKS - 1);
}

// The fork meets helpers at any point of their work.
static void fork_while_flowing(void) {
  chain = 0;
  for (int i = 0; i < TASKS; i++) {
    TARGET_TASK(depend(inout : chain)) extend_chain();
  }
  in_child(expect_all_but_one);
#pragma omp taskwait
  EXPECT_EQ(chain, TASKS);
}

int main(void) {
  fork_while_blocked();
  for (int round = 0; round < 30; round++) fork_while_flowing();
}
