// Pausing gives the workers back to the system, and the next region starts new ones.
// UNSUPPORTED: qemu
// RUN: %compile && %run
#include "process.h"

static int mark;
#pragma omp threadprivate(mark)

int main(void) {
  int host = omp_get_initial_device();
  EXPECT_EQ(omp_pause_resource_all(omp_pause_hard), 0);
  omp_set_max_active_levels(2);
  for (int round = 0; round < 5; round++) {
#pragma omp parallel num_threads(3)
    {
      EXPECT(members_of(2) >= 1);
      mark = round + omp_get_thread_num();
      EXPECT(omp_pause_resource(omp_pause_hard, host) != 0);
    }
    // A soft pause keeps threadprivate data.
    EXPECT_EQ(omp_pause_resource(omp_pause_soft, host), 0);
#pragma omp parallel num_threads(3)
    EXPECT_EQ(mark, round + omp_get_thread_num());

    EXPECT_EQ(round % 2 ? omp_pause_resource(omp_pause_hard, host) : omp_pause_resource_all(omp_pause_hard), 0);
    AWAIT(status_field("Threads:") == 1);
  }
  EXPECT(omp_pause_resource(omp_pause_soft, host + 5) != 0);
  EXPECT_EQ(members_of(5), 5);
}
