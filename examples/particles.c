// Particles attract each other. Each step has three faults for `weft profile` to find: a triangular loop that is
// shared out evenly by rows, a region with too little in it, and a check that is left serial.
#include <math.h>
#include <stdio.h>

enum { COUNT = 3000, STEPS = 6, SUBSTEPS = 8000, PROBES = 16 };

static double position[COUNT], force[COUNT], probe[PROBES];

static double pull(int i, int j) {
  double distance = position[j] - position[i];
  return distance / pow(distance * distance + 0.01, 1.5);
}

static void find_forces(void) {
#pragma omp parallel for reduction(+ : force)
  for (int i = 0; i < COUNT; i++)
    for (int j = 0; j < i; j++) {
      double f = pull(i, j);
      force[i] += f;
      force[j] -= f;
    }
}

static void move_probes(void) {
#pragma omp parallel for
  for (int i = 0; i < PROBES; i++)
    probe[i] += 1e-9 * force[i];
}

static double check(void) {
  double total = 0;
  for (int i = 0; i < COUNT; i += 8)
    for (int j = 0; j < COUNT; j++)
      total += fabs(pull(i, j));
  return total;
}

int main(void) {
  for (int i = 0; i < COUNT; i++)
    position[i] = sin(i);
  double total = 0;
  for (int step = 0; step < STEPS; step++) {
    find_forces();
    for (int substep = 0; substep < SUBSTEPS; substep++)
      move_probes();
    for (int i = 0; i < COUNT; i++) {
      position[i] += 1e-7 * force[i];
      force[i] = 0;
    }
    total += check();
  }
  printf("total pull %.4g, first probe at %.4g\n", total, probe[0]);
}
