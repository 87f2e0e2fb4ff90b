// The physical limits of a region and a barrier: two pinned threads, one cache line, no runtime.
// CPUs differ in which store and which spin is quickest, so each batch tries all and takes the best.
#define _GNU_SOURCE
#include "harness.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>

enum { SWAP = 1, PAUSE = 2, VARIANTS = 4 };

static struct {
  PADDED long flag[2];
} line;

struct side {
  int index;
  bool exchange;
  long n;
  double best;
};

static inline void pause_cpu(void) {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

static inline void post(int side, long step, int variant) {
  if (variant & SWAP)
    __atomic_exchange_n(&line.flag[side], step, __ATOMIC_RELEASE);
  else
    __atomic_store_n(&line.flag[side], step, __ATOMIC_RELEASE);
}

static inline void await(int side, long step, int variant) {
  while (__atomic_load_n(&line.flag[side], __ATOMIC_ACQUIRE) < step)
    if (variant & PAUSE)
      pause_cpu();
}

// In a round trip the second side answers the first. In an exchange both post, then both wait.
static void *play(void *argument) {
  struct side *side = argument;
  const int own = side->index, other = 1 - own;
  const bool answers = own == 1 && !side->exchange;
  const long n = side->n;
  long step = 1;
  post(own, step, 0);
  await(other, step, 0);
  for (int variant = 0; variant < VARIANTS; variant++) {
    double began = now();
    for (long i = 0; i < n; i++) {
      step++;
      if (answers)
        await(other, step, variant);
      post(own, step, variant);
      if (!answers)
        await(other, step, variant);
    }
    side->best = fmin(side->best, now() - began);
  }
  return NULL;
}

static pthread_t start_on(int cpu, struct side *side) {
  cpu_set_t mask;
  CPU_ZERO(&mask);
  CPU_SET(cpu, &mask);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setaffinity_np(&attributes, sizeof mask, &mask);
  pthread_t thread;
  CHECK(pthread_create(&thread, &attributes, play, side) == 0);
  pthread_attr_destroy(&attributes);
  return thread;
}

static long play_both(long n, bool exchange) {
  cpu_set_t allowed;
  CHECK(sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) >= 2);
  struct side sides[2] = {{0, exchange, n, INFINITY}, {1, exchange, n, INFINITY}};
  pthread_t players[2];
  line.flag[0] = line.flag[1] = 0;
  for (int cpu = 0, started = 0; started < 2; cpu++)
    if (CPU_ISSET(cpu, &allowed)) {
      players[started] = start_on(cpu, &sides[started]);
      started++;
    }
  pthread_join(players[0], NULL);
  pthread_join(players[1], NULL);
  charge(sides[0].best);
  return n;
}

// Enough steps for a clock read to weigh nothing, even in a first, short batch.
enum { STEPS = 256 };

static long round_trip(long n) { return play_both(n * STEPS, false); }
static long exchange(long n) { return play_both(n * STEPS, true); }

const struct bench_case cases[] = {
    {"bare-round-trip", "bare", "round trip", .run = round_trip},
    {"bare-exchange", "bare", "exchange", .run = exchange},
    {0},
};
