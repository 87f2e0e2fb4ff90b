// One program may mix code from gcc and clang: constructs of one compiler work inside the other's region.
// REQUIRES: gcc
// RUN: %clang %openmp -DHALF=by_clang -c %s -o %t.o
// RUN: %compile -DHALF=by_gcc -DMAIN %t.o && %run
#include "check.h"

struct half {
  void (*region)(const struct half *inside);
  void (*work)(void);
};

extern int sum, singles, locked;
extern omp_lock_t lock;

static void work(void) {
  omp_set_lock(&lock);
  locked++;
  omp_unset_lock(&lock);
#pragma omp for schedule(dynamic) reduction(+ : sum)
  for (int i = 1; i <= 100; i++) sum += i;
#pragma omp single nowait
  {
    ADD(singles, 1);
#pragma omp task depend(inout : singles)
    ADD(singles, members_of(1));
  }
#pragma omp barrier
}

static void region(const struct half *inside) {
#pragma omp parallel
  for (int round = 0; round < 10; round++) {
    inside->work();
    work();
  }
}

const struct half HALF = {region, work};

#ifdef MAIN
extern const struct half by_clang;
int sum, singles, locked;
_Alignas(8) omp_lock_t lock;

static void mixed(int size) {
  sum = singles = locked = 0;
  by_gcc.region(&by_clang);
  by_clang.region(&by_gcc);
  EXPECT_EQ(sum, 40 * 5050);
  EXPECT_EQ(singles, 80);
  EXPECT_EQ(locked, 40 * size);
}

int __kmpc_global_thread_num(void *location);
void __kmpc_push_num_threads_list(void *location, int thread, unsigned length, int *sizes);

// A clause that is pushed as clang would holds for gcc's next region, and for no later one.
static void pushed_clause(void) {
  int sizes[] = {3, 2}, members = 0;
  omp_set_max_active_levels(2);
  omp_set_num_threads(1);
  __kmpc_push_num_threads_list(NULL, __kmpc_global_thread_num(NULL), 2, sizes);
  for (int round = 0; round < 2; round++) {
#pragma omp parallel
#pragma omp parallel
    ADD(members, 1);
  }
  EXPECT_EQ(members, 3 * 2 + 1);
}

int main(void) {
  pushed_clause();
  omp_init_lock(&lock);
  for_each_team_size(mixed);
}
#endif
