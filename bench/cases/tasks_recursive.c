// Divide-and-conquer programs with a task at every step.
#include "harness.h"

#include <string.h>

static long fib(int n) {
  if (n < 2)
    return n;
  long a, b;
#pragma omp task shared(a)
  a = fib(n - 1);
#pragma omp task shared(b)
  b = fib(n - 2);
#pragma omp taskwait
  return a + b;
}

static long fibonacci(long n, int argument, long expected) {
  for (long r = 0; r < n; r++) {
#pragma omp parallel
#pragma omp single
    CHECK(fib(argument) == expected);
  }
  return n;
}

static long fibonacci_small(long n) { return fibonacci(n, 20, 6765); }
static long fibonacci_large(long n) { return fibonacci(n, 25, 75025); }

enum { QUEENS = 8, PLACEMENTS = 92 };

struct board {
  signed char column[QUEENS];
};

static bool is_safe(const struct board *board, int row, int column) {
  for (int r = 0; r < row; r++) {
    int shift = board->column[r] - column;
    if (shift == 0 || shift == row - r || shift == r - row)
      return false;
  }
  return true;
}

static int place(struct board board, int row) {
  if (row == QUEENS)
    return 1;
  int found[QUEENS] = {0}, total = 0;
  for (int column = 0; column < QUEENS; column++) {
#pragma omp task shared(found) firstprivate(board)
    if (is_safe(&board, row, column)) {
      board.column[row] = (signed char)column;
      found[column] = place(board, row + 1);
    }
  }
#pragma omp taskwait
  for (int column = 0; column < QUEENS; column++)
    total += found[column];
  return total;
}

static long queens(long n) {
  for (long r = 0; r < n; r++) {
#pragma omp parallel
#pragma omp single
    CHECK(place((struct board){{0}}, 0) == PLACEMENTS);
  }
  return n;
}

enum { KEYS = 32768, SHORT_RUN = 32 };

static void insertion_sort(unsigned *keys, int count) {
  for (int i = 1; i < count; i++) {
    unsigned key = keys[i];
    int j = i;
    for (; j > 0 && keys[j - 1] > key; j--)
      keys[j] = keys[j - 1];
    keys[j] = key;
  }
}

static void sort(unsigned *keys, unsigned *scratch, int count) {
  if (count <= SHORT_RUN) {
    insertion_sort(keys, count);
    return;
  }
  int half = count / 2;
#pragma omp task
  sort(keys, scratch, half);
#pragma omp task
  sort(keys + half, scratch + half, count - half);
#pragma omp taskwait
  memcpy(scratch, keys, (size_t)half * sizeof *keys);
  for (int left = 0, right = half, out = 0; left < half; out++)
    keys[out] = right < count && keys[right] < scratch[left] ? keys[right++] : scratch[left++];
}

static long merge_sort(long n) {
  static unsigned keys[KEYS], scratch[KEYS], seed = 1;
  for (long r = 0; r < n; r++) {
    unsigned sum = 0;
    for (int i = 0; i < KEYS; i++)
      sum += keys[i] = next_random(&seed);
    double began = now();
#pragma omp parallel
#pragma omp single
    sort(keys, scratch, KEYS);
    charge(now() - began);
    for (int i = 0; i < KEYS; i++) {
      CHECK(i == 0 || keys[i - 1] <= keys[i]);
      sum -= keys[i];
    }
    CHECK(sum == 0);
  }
  return n;
}

const struct bench_case cases[] = {
    {"fibonacci", "task-programs", "fib(20)", .run = fibonacci_small},
    {"n-queens", "task-programs", "8 queens", .run = queens},
    {"merge-sort", "task-programs", "32k keys", .run = merge_sort},
    {"fibonacci-25", "wider", "fib(25)", .run = fibonacci_large},
    {0},
};
