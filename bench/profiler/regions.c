// Prints the median microseconds of a region in which each thread takes the given number of steps.
// Two regions alternate, as in a real program, so that nothing can be left as it was from the last.
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 41, PAIRS = 100 };

static void work(int steps) {
  unsigned long x = steps;
  for (int i = 0; i < steps; i++) {
    x = x * 6364136223846793005 + 1;
    __asm__ volatile("" : "+r"(x));
  }
}

static int ascending(const void *a, const void *b) { return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b); }

int main(int argc, char **argv) {
  int steps = argc > 1 ? atoi(argv[1]) : 0, threads = omp_get_max_threads();
  double samples[SAMPLES];
  for (int sample = 0; sample < SAMPLES; sample++) {
    double start = omp_get_wtime();
    for (int pair = 0; pair < PAIRS; pair++) {
#pragma omp parallel for
      for (int i = 0; i < threads; i++) work(steps);
#pragma omp parallel for
      for (int i = 0; i < threads; i++) work(steps + 1);
    }
    samples[sample] = (omp_get_wtime() - start) * 1e6 / (2 * PAIRS);
  }
  qsort(samples, SAMPLES, sizeof *samples, ascending);
  printf("%.3f\n", samples[SAMPLES / 2]);
}
