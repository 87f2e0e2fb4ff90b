// Archer tells ThreadSanitizer of the runtime's synchronisation: a planted race is found, and correct code is clean.
// REQUIRES: linux, native, weft
// RUN: %compile -g -fsanitize=thread
// RUN: export TSAN_OPTIONS=ignore_noninstrumented_modules=1 ARCHER=$(llvm-config-22 --libdir)
// RUN: env OMP_TOOL_LIBRARIES=$ARCHER/libarcher.so %run 2>&1 | count 0
// RUN: env OMP_TOOL_LIBRARIES=$ARCHER/libarcher.so not %run race 2>&1 | FileCheck %s

// Archer is the tool of last resort. Without it, ThreadSanitizer sees races everywhere.
// RUN: env LD_LIBRARY_PATH=%weft/lib:$ARCHER %run 2>&1 | count 0
// RUN: env OMP_TOOL=disabled TSAN_OPTIONS=$TSAN_OPTIONS:halt_on_error=1:symbolize=0 not %run 2>&1 | grep 'data race'
#include "check.h"

static void test_barriers(int size) {
  int cells[MAX_TEAM], once = 0;
#pragma omp parallel
  for (int round = 0, me = omp_get_thread_num(), copy; round < 5; round++) {
    cells[(me + round) % size] = round;
#pragma omp barrier
    EXPECT_EQ(cells[me], round);
#pragma omp single copyprivate(copy)
    copy = ++once;
    EXPECT_EQ(copy, round + 1);
#pragma omp for schedule(dynamic)
    for (int i = 0; i < size; i++) cells[i]++;
  }
}

static void test_locks(int size) {
  int locked = 0, nested = 0, critical = 0, ordered = 0;
  omp_lock_t lock;
  omp_nest_lock_t nest;
  omp_init_lock(&lock), omp_init_nest_lock(&nest);
#pragma omp parallel for ordered schedule(static, 1)
  for (int i = 0; i < 4 * size; i++) {
    omp_set_lock(&lock), locked++, omp_unset_lock(&lock);
    omp_set_nest_lock(&nest), omp_set_nest_lock(&nest), nested++, omp_unset_nest_lock(&nest), omp_unset_nest_lock(&nest);
#pragma omp critical
    critical++;
#pragma omp ordered
    ordered++;
  }
  EXPECT_EQ(locked + nested + critical + ordered, 16 * size);
}

// Few items are added atomically, more under a lock, and those of a large team along a tree.
static void test_reductions(int size) {
  int one = 0, many[8] = {0};
#pragma omp parallel reduction(+ : one)
  {
    one++;
#pragma omp for reduction(+ : many)
    for (int i = 0; i < 80; i++) many[i % 8]++;
    EXPECT_EQ(many[7], 10);
  }
  EXPECT_EQ(one, size);
}

// The runtime reuses the memory of these tasks, on one thread after another.
static void test_tasks(int size) {
  int chains[4] = {0}, results[200], sum = 0;
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < COUNT(results); i++) {
#pragma omp task depend(inout : chains[i % 4])
      chains[i % 4]++;
#pragma omp task depend(in : chains[i % 4])
      results[i] = chains[i % 4];
      if (i % 16 == 0) sleep_us(200);
    }
#pragma omp taskwait
#pragma omp taskloop num_tasks(size)
    for (int i = 0; i < COUNT(results); i++) results[i] -= i / 4;
    for (int i = 0; i < COUNT(results); i++) EXPECT_EQ(results[i], 1);
#pragma omp taskloop reduction(+ : sum)
    for (int i = 0; i < COUNT(results); i++) sum += results[i];
  }
  EXPECT_EQ(sum, COUNT(results));
}

static void test_teams(int size) {
  int cells[MAX_TEAM], sum = 0;
  for (int i = 0; i < size; i++) cells[i] = i;
#pragma omp teams distribute num_teams(size) reduction(+ : sum)
  for (int i = 0; i < size; i++) sum += cells[i]++ == i;
  EXPECT(sum == size && cells[size - 1] == size);
}

static int contested;

static void race(void) {
  int turn = 0; // relaxed, so it orders nothing
#pragma omp parallel num_threads(2)
  {
    AWAIT(__atomic_load_n(&turn, __ATOMIC_RELAXED) == omp_get_thread_num());
    contested++;
    // CHECK: ThreadSanitizer: data race
    // CHECK: #0 {{.*}}archer.c:[[@LINE-2]]
    // CHECK: reported 1 warnings
    __atomic_store_n(&turn, 1, __ATOMIC_RELAXED);
  }
}

int main(int argc, char **argv) {
  (void)argv;
  if (argc > 1) return race(), contested != 2;
  static const int sizes[] = {1, 2, 3, 17, 2};
  for (int i = 0; i < COUNT(sizes); i++) {
    omp_set_num_threads(sizes[i]);
    test_barriers(sizes[i]), test_locks(sizes[i]), test_reductions(sizes[i]), test_tasks(sizes[i]), test_teams(sizes[i]);
  }
}
