// Small numerical programs made of parallel loops.
#include "harness.h"

#include <math.h>
#include <string.h>

enum { MAX_SIDE = 256, MAX_CELLS = (MAX_SIDE + 2) * (MAX_SIDE + 2), STEPS = 16 };

// Square grids with a border of zeros.
static PADDED double x[MAX_CELLS], residual[MAX_CELLS], direction[MAX_CELLS], product[MAX_CELLS];

static inline double laplacian(const double *grid, int c, int stride) {
  return 4 * grid[c] - grid[c - 1] - grid[c + 1] - grid[c - stride] - grid[c + stride];
}

#define EACH_CELL(c)                                                                               \
  for (int row = 1; row <= side; row++)                                                            \
    for (int c = row * stride + 1; c <= row * stride + side; c++)

// Conjugate gradients for Poisson's equation with a right-hand side of ones: three regions a step.
// Returns the squared norm of the residual.
static double conjugate_gradients(int side) {
  const int stride = side + 2;
#pragma omp parallel for
  EACH_CELL(c) {
    x[c] = 0;
    residual[c] = direction[c] = 1;
  }
  double norm = side * side;
  for (int step = 0; step < STEPS; step++) {
    double curvature = 0, next_norm = 0;
#pragma omp parallel for reduction(+ : curvature)
    EACH_CELL(c) {
      product[c] = laplacian(direction, c, stride);
      curvature += direction[c] * product[c];
    }
    double alpha = norm / curvature;
#pragma omp parallel for reduction(+ : next_norm)
    EACH_CELL(c) {
      x[c] += alpha * direction[c];
      residual[c] -= alpha * product[c];
      next_norm += residual[c] * residual[c];
    }
    double beta = next_norm / norm;
#pragma omp parallel for
    EACH_CELL(c) direction[c] = residual[c] + beta * direction[c];
    norm = next_norm;
  }
  return norm;
}

static long solve(long n, int side) {
  const int stride = side + 2;
  double began = now(), norm = 0, true_norm = 0;
  for (long i = 0; i < n; i++)
    norm = conjugate_gradients(side);
  charge(now() - began);
  EACH_CELL(c) true_norm += pow(1 - laplacian(x, c, stride), 2);
  CHECK(fabs(norm - true_norm) <= 1e-6 * true_norm);
  return n * STEPS;
}

static long solver_small(long n) { return solve(n, 32); }
static long solver_large(long n) { return solve(n, MAX_SIDE); }

enum { ROWS = 2048, LONGEST_ROW = 256 };

static struct {
  int start[ROWS + 1], column[ROWS * LONGEST_ROW];
  double value[ROWS * LONGEST_ROW], vector[ROWS], expected[ROWS], result[ROWS];
} sparse;

static inline double row_product(int row) {
  double sum = 0;
  for (int k = sparse.start[row]; k < sparse.start[row + 1]; k++)
    sum += sparse.value[k] * sparse.vector[sparse.column[k]];
  return sum;
}

// Row lengths follow a power law, as in a graph: half have one entry or two, a few have hundreds.
// Entries are small integers, so that sums are exact.
static void build_sparse(void) {
  unsigned seed = 1;
  for (int row = 0, k = 0; row < ROWS; row++) {
    for (unsigned left = LONGEST_ROW / (1 + next_random(&seed) % LONGEST_ROW); left; left--, k++) {
      sparse.column[k] = (int)(next_random(&seed) % ROWS);
      sparse.value[k] = 1 + next_random(&seed) % 9;
    }
    sparse.start[row + 1] = k;
    sparse.vector[row] = 1 + row % 7;
  }
  for (int row = 0; row < ROWS; row++)
    sparse.expected[row] = row_product(row);
}

static long uneven_rows(long n) {
  if (!sparse.start[ROWS])
    build_sparse();
  memset(sparse.result, 0, sizeof sparse.result);
  for (long i = 0; i < n; i++) {
#pragma omp parallel for schedule(dynamic)
    for (int row = 0; row < ROWS; row++)
      sparse.result[row] += row_product(row);
  }
  for (int row = 0; row < ROWS; row++)
    CHECK(sparse.result[row] == (double)n * sparse.expected[row]);
  return n;
}

const struct bench_case cases[] = {
    {"solver", "constructs", "step", .run = solver_small},
    {"uneven-rows", "constructs", "product", .run = uneven_rows},
    {"solver-256x256", "wider", "step", .run = solver_large},
    {0},
};
