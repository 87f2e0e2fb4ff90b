// With OMP_DYNAMIC=true a team is no larger than the cores that are free. Here the program's own
// threads spin on all of them.
// RUN: %compile && env OMP_DYNAMIC=true %run
#include "check.h"
#include <pthread.h>

static int spinning, stop;

static void *spin(void *unused) {
  ADD(spinning, 1);
  while (!LOAD(stop)) {}
  return unused;
}

int main(void) {
  int cores = omp_get_num_procs();
  EXPECT(omp_get_dynamic());
  EXPECT(members_of(4 * cores) <= cores);

  pthread_t spinners[cores];
  for (int i = 0; i < cores; i++) pthread_create(&spinners[i], NULL, spin, NULL);
  AWAIT(LOAD(spinning) == cores);
  // The runtime may reuse its last look at the load for a while.
  for (double start = omp_get_wtime(); members_of(cores) > 1; sleep_us(10000)) EXPECT(omp_get_wtime() - start < 10);
  STORE(stop, 1);
  for (int i = 0; i < cores; i++) pthread_join(spinners[i], NULL);

  omp_set_dynamic(0);
  EXPECT_EQ(members_of(cores + 1), cores + 1);
}
