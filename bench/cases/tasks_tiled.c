// Blocked matrix programs with a task for each block.
#include "harness.h"

#include <math.h>
#include <string.h>

enum { TILE = 16, TILES = 32, LETTERS = TILE * TILES };

static char first[LETTERS], second[LETTERS];

// Lengths of the longest common subsequences of all prefixes.
static int common[LETTERS + 1][LETTERS + 1];

static void compare(int top, int left, int side) {
  for (int i = top; i < top + side; i++)
    for (int j = left; j < left + side; j++) {
      int longer = common[i][j + 1] > common[i + 1][j] ? common[i][j + 1] : common[i + 1][j];
      common[i + 1][j + 1] = first[i] == second[j] ? common[i][j] + 1 : longer;
    }
}

static void compare_by_tiles(void) {
  __attribute__((unused)) static char done[TILES + 1][TILES + 1]; // only its addresses matter
#pragma omp parallel
#pragma omp single
  for (int i = 0; i < TILES; i++)
    for (int j = 0; j < TILES; j++) {
#pragma omp task depend(in : done[i][j + 1], done[i + 1][j]) depend(out : done[i + 1][j + 1])
      compare(i * TILE, j * TILE, TILE);
    }
}

static long wavefront(long n) {
  static int expected;
  if (!expected) {
    unsigned seed = 1;
    for (int i = 0; i < LETTERS; i++) {
      first[i] = "ACGT"[next_random(&seed) >> 22];
      second[i] = "ACGT"[next_random(&seed) >> 22];
    }
    compare(0, 0, LETTERS);
    expected = common[LETTERS][LETTERS];
  }
  for (long r = 0; r < n; r++) {
    memset(common, 0, sizeof common);
    double began = now();
    compare_by_tiles();
    charge(now() - began);
    CHECK(common[LETTERS][LETTERS] == expected);
  }
  return n;
}

enum { BLOCK = 8, BLOCKS = 32, ORDER = BLOCK * BLOCKS };

typedef double block[BLOCK][BLOCK];

static struct matrix {
  PADDED block at[BLOCKS][BLOCKS];
  bool present[BLOCKS][BLOCKS];
} original, factors;

static double *entry(struct matrix *m, int row, int column) {
  return &m->at[row / BLOCK][column / BLOCK][row % BLOCK][column % BLOCK];
}

// A band of blocks and one in sixteen of the others. A heavy diagonal makes pivoting needless.
static void build_original(void) {
  unsigned seed = 1;
  for (int i = 0; i < BLOCKS; i++)
    for (int j = 0; j < BLOCKS; j++)
      original.present[i][j] = (i - j <= 1 && j - i <= 1) || next_random(&seed) >> 20 == 0;
  for (int i = 0; i < ORDER; i++)
    for (int j = 0; j < ORDER; j++)
      if (original.present[i / BLOCK][j / BLOCK])
        *entry(&original, i, j) = i == j ? ORDER : next_random(&seed) / 0x1p24;
}

// Divides the rows of b by the upper triangle of the pivot. With b as its own pivot, factors it.
static void solve_upper(block pivot, block b) {
  for (int k = 0; k < BLOCK; k++)
    for (int i = b == pivot ? k + 1 : 0; i < BLOCK; i++) {
      b[i][k] /= pivot[k][k];
      for (int j = k + 1; j < BLOCK; j++)
        b[i][j] -= b[i][k] * pivot[k][j];
    }
}

static void solve_lower(block pivot, block b) {
  for (int k = 0; k < BLOCK; k++)
    for (int i = k + 1; i < BLOCK; i++)
      for (int j = 0; j < BLOCK; j++)
        b[i][j] -= pivot[i][k] * b[k][j];
}

static void subtract_product(block a, block b, block from) {
  for (int i = 0; i < BLOCK; i++)
    for (int k = 0; k < BLOCK; k++)
      for (int j = 0; j < BLOCK; j++)
        from[i][j] -= a[i][k] * b[k][j];
}

static void eliminate(struct matrix *m, int k) {
  solve_upper(m->at[k][k], m->at[k][k]);
  for (int i = k + 1; i < BLOCKS; i++) {
    if (m->present[k][i]) {
#pragma omp task
      solve_lower(m->at[k][k], m->at[k][i]);
    }
    if (m->present[i][k]) {
#pragma omp task
      solve_upper(m->at[k][k], m->at[i][k]);
    }
  }
#pragma omp taskwait
  for (int i = k + 1; i < BLOCKS; i++)
    for (int j = k + 1; j < BLOCKS; j++)
      if (m->present[i][k] && m->present[k][j]) {
        m->present[i][j] = true;
#pragma omp task
        subtract_product(m->at[i][k], m->at[k][j], m->at[i][j]);
      }
#pragma omp taskwait
}

// The product of the factors has the row sums of the original.
static void check_factors(void) {
  double upper[ORDER] = {0};
  for (int i = 0; i < ORDER; i++) {
    double lower = 0, expected = 0;
    for (int j = 0; j < ORDER; j++) {
      expected += *entry(&original, i, j);
      if (j < i)
        lower += *entry(&factors, i, j) * upper[j];
      else
        upper[i] += *entry(&factors, i, j);
    }
    CHECK(fabs(lower + upper[i] - expected) < 1e-9);
  }
}

static long sparse_lu(long n) {
  if (!original.present[0][0])
    build_original();
  for (long r = 0; r < n; r++) {
    factors = original;
    double began = now();
#pragma omp parallel
#pragma omp single
    for (int k = 0; k < BLOCKS; k++)
      eliminate(&factors, k);
    charge(now() - began);
  }
  check_factors();
  return n;
}

const struct bench_case cases[] = {
    {"wavefront", "task-programs", "32x32 tiles", .run = wavefront},
    {"sparse-lu", "task-programs", "32x32 blocks", .run = sparse_lu},
    {0},
};
