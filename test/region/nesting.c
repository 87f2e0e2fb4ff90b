// Nested and serialized regions report their levels, ancestors and team sizes, and each has settings of its own.
// RUN: %compile && %run
// RUN: env OMP_NUM_THREADS=2,3,4 %run sizes | FileCheck %s -DSIZES='2 3 4 4'
// RUN: env OMP_NUM_THREADS=2,3,4 OMP_MAX_ACTIVE_LEVELS=2 %run sizes | FileCheck %s -DSIZES='2 3 1 1'
// RUN: env OMP_NUM_THREADS=3 %run sizes | FileCheck %s -DSIZES='3 1 1 1'
// RUN: env OMP_NUM_THREADS=8,8 OMP_THREAD_LIMIT=5 %run sizes | FileCheck %s -DSIZES='5 1 1 1'
// CHECK: sizes: [[SIZES]]
#include "check.h"

enum { DEPTH = 4 };
struct path {
  int level, active, thread[DEPTH + 1], size[DEPTH + 1];
};

static void expect_at(const struct path *path) {
  EXPECT_EQ(omp_get_level(), path->level);
  EXPECT_EQ(omp_get_active_level(), path->active);
  EXPECT_EQ(omp_in_parallel(), path->active > 0);
  EXPECT_EQ(omp_get_thread_num(), path->thread[path->level]);
  EXPECT_EQ(omp_get_num_threads(), path->size[path->level]);
  for (int level = -1; level <= path->level + 1; level++) {
    int exists = level >= 0 && level <= path->level;
    EXPECT_EQ(omp_get_ancestor_thread_num(level), exists ? path->thread[level] : -1);
    EXPECT_EQ(omp_get_team_size(level), exists ? path->size[level] : -1);
  }
}

// Opens one level for each of the sizes, where 0 means if(0), and returns the number of innermost threads.
static int descend(struct path path, const int *sizes) {
  expect_at(&path);
  if (path.level == DEPTH) return 1;
  int leaves = 0, asked = sizes[path.level];
  int size = asked && path.active < omp_get_max_active_levels() ? asked : 1;
#pragma omp parallel if (asked) num_threads(asked ? asked : 3) firstprivate(path) reduction(+ : leaves)
  {
    path.level++;
    path.active += size > 1;
    path.thread[path.level] = omp_get_thread_num();
    path.size[path.level] = size;
    // The team's worksharing state must survive the regions nested in it.
#pragma omp for schedule(dynamic)
    for (int i = 0; i < size; i++) leaves += descend(path, sizes);
    expect_at(&path);
  }
  expect_at(&path);
  return leaves;
}

static void random_shapes(void) {
  unsigned long long seed = 2;
  for (int round = 0; round < 150; round++) {
    int sizes[DEPTH], leaves = 1, active = random_below(&seed, DEPTH + 1);
    omp_set_max_active_levels(active);
    for (int i = 0; i < DEPTH; i++) {
      sizes[i] = random_below(&seed, 4);
      if (sizes[i] > 1 && active-- > 0) leaves *= sizes[i];
    }
    EXPECT_EQ(descend((struct path){.size = {1}}, sizes), leaves);
  }
}

static void expect_settings(int threads, omp_sched_t kind, int chunk) {
  omp_sched_t actual_kind;
  int actual_chunk;
  omp_get_schedule(&actual_kind, &actual_chunk);
  EXPECT_EQ(omp_get_max_threads(), threads);
  EXPECT_EQ(actual_kind, kind);
  EXPECT_EQ(actual_chunk, chunk);
}

static void settings_flow_inward_only(int size) {
  for (int round = 1; round <= 3; round++) {
    omp_set_schedule(omp_sched_guided, round);
#pragma omp parallel
    {
      int mine = 1 + omp_get_thread_num();
      expect_settings(size, omp_sched_guided, round);
      omp_set_num_threads(mine);
      omp_set_schedule(omp_sched_dynamic, mine);
#pragma omp parallel if (0)
      {
        expect_settings(mine, omp_sched_dynamic, mine);
        omp_set_num_threads(99);
      }
#pragma omp task
      {
        expect_settings(mine, omp_sched_dynamic, mine);
        omp_set_num_threads(98);
      }
#pragma omp barrier
      expect_settings(mine, omp_sched_dynamic, mine);
    }
    expect_settings(size, omp_sched_guided, round);
  }
}

static int recurse(int levels) {
  int deepest = omp_get_level();
  if (levels) {
#pragma omp parallel num_threads(2)
#pragma omp master
    deepest = recurse(levels - 1);
  }
  return deepest;
}

static void print_sizes(void) {
  if (omp_get_level() == DEPTH) return;
#pragma omp parallel
#pragma omp master
  {
    printf(" %d", omp_get_num_threads());
    print_sizes();
  }
}

int main(int argc, char **argv) {
  if (argc > 1) {
    printf("%s:", argv[1]);
    print_sizes();
    return 0;
  }
  random_shapes();
  omp_set_max_active_levels(2);
  for_each_team_size(settings_flow_inward_only);
  EXPECT_EQ(recurse(1000), 1000);
}
