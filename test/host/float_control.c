// Workers take on the rounding mode and the other floating-point controls of the thread that opens the region.
// RUN: %compile -frounding-math && %run
#include "check.h"
#include <fenv.h>
#include <float.h>

static double third(void) {
  volatile double one = 1, three = 3;
  return one / three;
}

// Within the region itself, gcc 12 would drop the volatile.
__attribute__((noinline)) static double half_of_smallest(void) {
  volatile double smallest = DBL_MIN;
  return smallest / 2;
}

static void expect_rounding(int mode) {
  fesetround(mode);
  volatile double expected = third();
#pragma omp parallel num_threads(3)
  {
    EXPECT_EQ(fegetround(), mode);
    EXPECT(third() == expected);
#pragma omp parallel num_threads(2)
    EXPECT(third() == expected);
    if (omp_get_thread_num()) fesetround(FE_TOWARDZERO); // must not outlast this region
  }
  EXPECT_EQ(fegetround(), mode);
}

static void set_flush_to_zero(void) {
#ifdef __x86_64__
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 1 << 15);
#else
  unsigned long control;
  __asm__ volatile("mrs %0, fpcr\n\torr %0, %0, 1 << 24\n\tmsr fpcr, %0" : "=r"(control));
#endif
}

int main(void) {
  static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_UPWARD, FE_DOWNWARD, FE_TONEAREST, FE_TONEAREST};
  omp_set_max_active_levels(2);
  for (int i = 0; i < COUNT(modes); i++) expect_rounding(modes[i]);
  set_flush_to_zero();
#pragma omp parallel num_threads(3)
  EXPECT(half_of_smallest() == 0);
}
