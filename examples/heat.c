// Heat spreads through a plate with one hot edge. Each time step is two short parallel loops, so the
// runtime's cost shows, as it does in any solver whose share of the grid is small.
#include <math.h>
#include <omp.h>
#include <stdio.h>

enum { SIDE = 48, MAX_STEPS = 1000000 };

// Above a quarter, the explicit scheme is unstable.
static const double diffusion = 0.01, hot = 100, tolerance = 1e-9;

static double plate[SIDE][SIDE], change[SIDE][SIDE];

// Returns the largest change of temperature.
static double step(void) {
  double largest = 0;
#pragma omp parallel for reduction(max : largest)
  for (int i = 1; i < SIDE - 1; i++) {
#pragma omp simd reduction(max : largest)
    for (int j = 1; j < SIDE - 1; j++) {
      double around = plate[i - 1][j] + plate[i + 1][j] + plate[i][j - 1] + plate[i][j + 1];
      change[i][j] = diffusion * (around - 4 * plate[i][j]);
      largest = fabs(change[i][j]) > largest ? fabs(change[i][j]) : largest;
    }
  }
#pragma omp parallel for
  for (int i = 1; i < SIDE - 1; i++) {
#pragma omp simd
    for (int j = 1; j < SIDE - 1; j++)
      plate[i][j] += change[i][j];
  }
  return largest;
}

int main(void) {
  for (int j = 0; j < SIDE; j++)
    plate[0][j] = hot;

  double began = omp_get_wtime();
  int steps = 1;
  while (step() > tolerance && steps < MAX_STEPS)
    steps++;
  double seconds = omp_get_wtime() - began;

  // By symmetry the centre settles at a quarter of the hot edge's temperature.
  const int m = SIDE / 2;
  double centre = (plate[m - 1][m - 1] + plate[m - 1][m] + plate[m][m - 1] + plate[m][m]) / 4;
  printf("centre at %.4f degrees after %d steps; %d threads, %.3f s\n", centre, steps,
         omp_get_max_threads(), seconds);
  return fabs(centre - hot / 4) < 1e-3 ? 0 : 1;
}
