// What a benchmark case needs from the harness, which is linked into every program of cases.
#ifndef WEFT_BENCH_HARNESS_H
#define WEFT_BENCH_HARNESS_H

#include <stdbool.h>

// Two cache lines, since some CPUs fetch lines in pairs.
#define PADDED __attribute__((aligned(128)))

struct bench_case {
  const char *name;
  const char *group;     // the driver builds its tables from groups
  const char *operation; // what one figure stands for
  long (*run)(long n);   // repeats the work n times and returns the operations done
  double (*once)(void);  // in place of run: measures a single figure itself
  const char *setting;   // NAME=VALUE, if the case needs one in its environment
};

// Each program defines its cases, ending with one that has no name.
extern const struct bench_case cases[];

// The team size that the driver asked for.
extern int threads;

double now(void);

// A case that calls this is charged the sum of these times, not the whole of its run.
void charge(double seconds);

// Marks the figure as a lower bound, for a case that gave up early.
void cut_short(void);

// The peak resident memory of this process.
double peak_kib(void);

_Noreturn void wrong_result(const char *condition);
#define CHECK(condition) ((condition) ? (void)0 : wrong_result(#condition))

// The tally is the body of an "empty" construct: the compiler cannot remove it, it shares no cache
// line between threads, and its sum proves that every body ran.
extern _Thread_local volatile long *own_tally;
volatile long *claim_tally(void);
static inline void tally(long amount) {
  if (__builtin_expect(!own_tally, 0))
    own_tally = claim_tally();
  *own_tally += amount;
}

// Returns the sum of all threads' tallies, and clears them.
long take_tally(void);

static inline long sum_below(long n) { return n * (n - 1) / 2; }

// A linear congruential generator, so that every run has the same input.
static inline unsigned next_random(unsigned *state) {
  *state = *state * 1664525u + 1013904223u;
  return *state >> 8;
}

#endif
