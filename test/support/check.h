// Assertions and loops that the C and C++ tests share.
#ifndef WEFT_TEST_CHECK_H
#define WEFT_TEST_CHECK_H

#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Ends the test from any thread, without running exit handlers under the other threads' feet.
#define FAIL(...)                                                                               \
  (fflush(stdout), fprintf(stderr, "%s:%d: ", __FILE__, __LINE__), fprintf(stderr, __VA_ARGS__), \
   fprintf(stderr, " (in %s, default team %d)\n", __func__, omp_get_max_threads()), _Exit(1))

#define EXPECT(condition) ((condition) ? (void)0 : FAIL("%s is false", #condition))

#define EXPECT_EQ(actual, expected)                                            \
  do {                                                                         \
    long long actual_ = (long long)(actual), wanted_ = (long long)(expected);  \
    if (actual_ != wanted_) FAIL("%s is %lld, not %lld", #actual, actual_, wanted_); \
  } while (0)

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// Atomic, sequentially consistent accesses that do not depend on the runtime under test.
#define LOAD(x) __atomic_load_n(&(x), __ATOMIC_SEQ_CST)
#define STORE(x, value) __atomic_store_n(&(x), value, __ATOMIC_SEQ_CST)
#define ADD(x, value) __atomic_add_fetch(&(x), value, __ATOMIC_SEQ_CST)

// Sleeps until another thread makes the condition true; the test's timeout bounds the wait.
#define AWAIT(condition) \
  while (!(condition)) sleep_us(50)

enum { MAX_TEAM = 70 };

static inline void sleep_us(long us) {
  struct timespec span = {us / 1000000, us % 1000000 * 1000};
  nanosleep(&span, NULL);
}

// Calls test with each size as the default team size. The sizes cover one thread, a pair, partial
// levels of a tree, more members than bits in a word, and a team that shrinks again.
static inline void for_each_team_size(void (*test)(int size)) {
  static const int sizes[] = {1, 2, 3, 5, 17, MAX_TEAM, 2};
  for (int i = 0; i < COUNT(sizes); i++) {
    omp_set_num_threads(sizes[i]);
    test(sizes[i]);
  }
}

#ifdef _OPENMP
// Opens a region that asks for so many threads, and returns how many ran it.
static inline int members_of(int threads) {
  int members = 0;
#pragma omp parallel num_threads(threads)
  ADD(members, 1);
  return members;
}
#endif

// Returns a number below bound from a seeded sequence that is the same on every platform.
static inline unsigned random_below(unsigned long long *state, unsigned bound) {
  *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (unsigned)(*state >> 33) % bound;
}

#endif
