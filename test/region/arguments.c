// clang passes each shared variable as an argument of the microtask, in registers and then on the stack.
// Any number arrives intact, with the stack aligned, in a team and in a serialized region.
// RUN: %compile && %run
#include "check.h"
#include <stdint.h>

#define TEN(f, p) f(p##0) f(p##1) f(p##2) f(p##3) f(p##4) f(p##5) f(p##6) f(p##7) f(p##8) f(p##9)
#define HUNDRED(f, p) \
  TEN(f, p##0) TEN(f, p##1) TEN(f, p##2) TEN(f, p##3) TEN(f, p##4) TEN(f, p##5) TEN(f, p##6) TEN(f, p##7) TEN(f, p##8) TEN(f, p##9)

#define N0(f)
#define N1(f) f(1)
#define N2(f) N1(f) f(2)
#define N3(f) N2(f) f(3)
#define N4(f) N3(f) f(4)
#define N5(f) N4(f) f(5)
#define N6(f) N5(f) f(6)
#define N7(f) N6(f) f(7)
#define N15(f) N5(f) TEN(f, 1)
#define N16(f) N6(f) TEN(f, 1)
#define N17(f) N7(f) TEN(f, 1)
#define N33(f) N3(f) TEN(f, 1) TEN(f, 2) TEN(f, 3)
#define N301(f) N1(f) HUNDRED(f, 1) HUNDRED(f, 2) HUNDRED(f, 3)

static int members, wrong;

__attribute__((noinline)) static void arrive(int differences) {
  EXPECT_EQ((uintptr_t)__builtin_frame_address(0) % 16, 0);
  ADD(wrong, differences);
  ADD(members, 1);
}

#define DECLARE(n) volatile int v##n = n;
#define DIFFERS(n) +(v##n != n)
#define REGION(each)                        \
  {                                         \
    each(DECLARE) members = 0;              \
    _Pragma("omp parallel if (size > 1)")   \
    arrive(0 each(DIFFERS));                \
    EXPECT_EQ(members, size);               \
    EXPECT_EQ(wrong, 0);                    \
  }

static void any_number(int size) {
  REGION(N0) REGION(N1) REGION(N2) REGION(N3) REGION(N4) REGION(N5) REGION(N6) REGION(N7)
  REGION(N301) REGION(N15) REGION(N16) REGION(N17) REGION(N33) REGION(N1)
}

// Values of firstprivate scalars travel as arguments too, and change from one region to the next.
static void changing_values(int size) {
  for (long i = 0; i < 50; i++) {
    long a = i, b = i / 2, c = -i, d = i / 7, e = 5, sum = 0;
    double half = i / 2.0;
#pragma omp parallel firstprivate(a, b, c, d, e, half)
    ADD(sum, a + b + c + d + e + (long)(2 * half));
    EXPECT_EQ(sum, size * (i / 2 + i / 7 + 5 + i));
  }
}

int main(void) {
  for_each_team_size(any_number);
  for_each_team_size(changing_values);
}
