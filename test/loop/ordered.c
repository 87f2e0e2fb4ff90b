// Ordered regions run in iteration order, and doacross loops wait for the iterations that they name.
// RUN: %compile && %run
#include "check.h"

#define PRAGMA(...) _Pragma(#__VA_ARGS__)

// Some iterations skip the ordered region, and a second loop follows without a barrier.
#define ORDERED(type, first, ...)                                 \
  {                                                               \
    int next[2] = {0};                                            \
    PRAGMA(omp parallel)                                          \
    for (int loop = 0; loop < 2; loop++) {                        \
      PRAGMA(omp for ordered schedule(__VA_ARGS__) nowait)        \
      for (type i = first; i < first + 200; i += 2) {             \
        int iteration = (i - first) / 2;                          \
        if (iteration % 10 >= 7) continue;                        \
        PRAGMA(omp ordered)                                       \
        EXPECT_EQ(next[loop]++, iteration / 10 * 7 + iteration % 10); \
      }                                                           \
    }                                                             \
    EXPECT(next[0] == 70 && next[1] == 70);                       \
  }

// Not a constant, or gcc would see that the bounds fit a long.
static volatile unsigned long long beyond_long = (1ULL << 63) - 100;

static void ordered(int size) {
  unsigned long long huge = beyond_long;
  omp_set_schedule(size % 2 ? omp_sched_guided : omp_sched_static, 2);
  ORDERED(int, -50, static)
  ORDERED(unsigned, 0, static, 3)
  ORDERED(long long, 0, dynamic)
  ORDERED(int, 0, guided, 2)
  ORDERED(int, 0, runtime)
  ORDERED(int, 0, auto)
  ORDERED(unsigned long long, huge, static, 1)
  ORDERED(unsigned long long, huge, dynamic, 4)
  ORDERED(unsigned long long, huge, guided)
  ORDERED(unsigned long long, huge, runtime)
}

enum { ROWS = 40, COLUMNS = 12 };
static unsigned grid[ROWS + 1][COLUMNS + 1];

static void relax(int row, int column) { grid[row][column] = 3 * grid[row - 1][column] + grid[row][column - 1] + 1; }

static unsigned take_corner(void) {
  unsigned corner = grid[ROWS][COLUMNS];
  for (int row = 1; row <= ROWS; row++)
    for (int column = 1; column <= COLUMNS; column++) grid[row][column] = 0;
  return corner;
}

#define WAVEFRONT(type, first, ...)                                     \
  PRAGMA(omp parallel for ordered(2) __VA_ARGS__)                       \
  for (type i = first + 1; i <= first + ROWS; i++)                      \
    for (int j = 1; j <= COLUMNS; j++) {                                \
      PRAGMA(omp ordered depend(sink : i - 1, j) depend(sink : i, j - 1)) \
      relax(i - first, j);                                              \
      PRAGMA(omp ordered depend(source))                                \
    }                                                                   \
  EXPECT_EQ(take_corner(), expected);

static void doacross(int size) {
  unsigned long long huge = beyond_long - 1000;
  for (int row = 1; row <= ROWS; row++)
    for (int column = 1; column <= COLUMNS; column++) relax(row, column);
  unsigned expected = take_corner();
  omp_set_schedule(size % 2 ? omp_sched_dynamic : omp_sched_static, 2);
  WAVEFRONT(int, 0, schedule(static))
  WAVEFRONT(int, -20, schedule(static, 1))
  WAVEFRONT(long, 0, schedule(dynamic))
  WAVEFRONT(int, 0, schedule(guided, 2))
  WAVEFRONT(int, 0, schedule(runtime))
  WAVEFRONT(unsigned long long, huge, schedule(static, 3))
  WAVEFRONT(unsigned long long, huge, schedule(dynamic, 2))
  WAVEFRONT(unsigned long long, huge, schedule(guided))
  WAVEFRONT(unsigned long long, huge, schedule(runtime))
}

// Counts down in strides, and names a sink that lies outside the loop at first.
static void doacross_chains(int size) {
  enum { LOOPS = 12, TOP = 300 };
  int length[LOOPS][TOP + 7] = {0};
#pragma omp parallel
  for (int loop = 0; loop < LOOPS; loop++) {
#pragma omp for ordered(1) schedule(dynamic) nowait
    for (int i = TOP; i >= 0; i -= 3) {
#pragma omp ordered depend(sink : i + 6)
      length[loop][i] = length[loop][i + 6] + size;
#pragma omp ordered depend(source)
    }
  }
  for (int loop = 0; loop < LOOPS; loop++) EXPECT_EQ(length[loop][0], (TOP / 6 + 1) * size);
}

int main(void) {
  for_each_team_size(ordered);
  for_each_team_size(doacross);
  for_each_team_size(doacross_chains);
}
