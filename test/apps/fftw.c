// Prints a checksum of repeated three-dimensional transforms on two threads.
#include <fftw3.h>
#include <math.h>
#include <stdio.h>

int main(void) {
  enum { SIDE = 96, POINTS = SIDE * SIDE * SIDE };
  fftw_init_threads();
  fftw_plan_with_nthreads(2);
  fftw_complex *a = fftw_alloc_complex(POINTS);
  fftw_plan plan = fftw_plan_dft_3d(SIDE, SIDE, SIDE, a, a, FFTW_FORWARD, FFTW_ESTIMATE);
  for (int i = 0; i < POINTS; i++) a[i][0] = i % 17, a[i][1] = i % 5;
  for (int round = 0; round < 33; round++) {
    fftw_execute(plan);
    for (int i = 0; i < POINTS; i++) a[i][0] /= sqrt(POINTS), a[i][1] /= sqrt(POINTS);
  }
  double sum = 0;
  for (int i = 0; i < POINTS; i++) sum += (i % 13) * hypot(a[i][0], a[i][1]);
  printf("%.6e\n", sum);
}
