// Two packages may each bundle a copy of the runtime. Each copy runs its regions, also from inside the other's.
// RUN: %compile && %run
#define _GNU_SOURCE
#include "copy.h"

int main(void) {
  EXPECT_EQ(members_of(2), 2);
  void *copy = load_copy();
  for (int i = 0; i < 5; i++) {
    EXPECT_EQ(members_in_copy(copy, 2), 2);
    EXPECT_EQ(members_of(2), 2);
  }
#pragma omp parallel num_threads(2)
  {
    int me = omp_get_thread_num();
    EXPECT_EQ(members_in_copy(copy, 3), 3);
    EXPECT_EQ(omp_get_thread_num(), me);
#pragma omp barrier
  }
}
