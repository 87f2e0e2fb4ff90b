// Store buffering: each of two threads stores to its own word, fences, and loads the other's. With a fence at least
// one of them sees the other's store. With the argument "none", the program shows that it would notice a missing one.
// REQUIRES: weft
// RUN: %compile && env OMP_PLACES=threads OMP_PROC_BIND=spread %run
#include "check.h"
#include <string.h>

void __kmpc_impl_threadfence_block(void), __kmpc_impl_threadfence(void), __kmpc_impl_threadfence_system(void);
void __kmpc_flush(void *location);

enum { BATCHES = 200, TRIALS = 2000 };

static struct {
  _Alignas(128) int stored[TRIALS][16];
  int seen[TRIALS], arrivals;
} side[2];
static void (*fence)(void);
static int nontemporal;

static void meet(int me) {
  int mine = ADD(side[me].arrivals, 1);
  for (int spins = 1; LOAD(side[!me].arrivals) < mine; spins++)
    if (spins % 20000 == 0) sleep_us(1);
}

static void store(int *word, int value) {
#ifdef __x86_64__
  if (nontemporal) {
    __asm__ volatile("movnti %1, %0" : "=m"(*word) : "r"(value));
    return;
  }
#endif
  __atomic_store_n(word, value, __ATOMIC_RELAXED);
}

// Returns the number of trials in which both threads missed the other's store.
static size_t run_side(int me) {
  size_t reordered = 0;
  for (int batch = 1; batch <= BATCHES; batch++) {
    meet(me);
    for (int i = 0; i < TRIALS; i++) {
      store(side[me].stored[i], batch);
      fence();
      side[me].seen[i] = __atomic_load_n(side[!me].stored[i], __ATOMIC_RELAXED) == batch;
    }
    meet(me);
    for (int i = 0; i < TRIALS; i++) reordered += !side[0].seen[i] && !side[1].seen[i];
  }
  return reordered;
}

static size_t reordered_with(void (*routine)(void)) {
  size_t reordered = 0;
  memset(side, 0, sizeof side);
  fence = routine;
#pragma omp parallel num_threads(2) reduction(max : reordered)
  reordered = run_side(omp_get_thread_num());
  return reordered;
}

static void flush(void) { __kmpc_flush(NULL); }
static void nothing(void) {}

int main(int argc, char **argv) {
  if (!strcmp(argv[argc - 1], "none")) EXPECT_EQ(reordered_with(nothing), 0);
  EXPECT_EQ(reordered_with(__kmpc_impl_threadfence_block), 0);
  EXPECT_EQ(reordered_with(__kmpc_impl_threadfence), 0);
  EXPECT_EQ(reordered_with(flush), 0);
  EXPECT_EQ(reordered_with(__kmpc_impl_threadfence_system), 0);
  nontemporal = 1;
  EXPECT_EQ(reordered_with(__kmpc_impl_threadfence_system), 0);
}
