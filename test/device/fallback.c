// Target constructs without a device.
// RUN: %compile && env OMP_NUM_THREADS=3 %run
// RUN: env OMP_NUM_THREADS=3 OMP_TARGET_OFFLOAD=disabled %run
#include "check.h"
#include <stdint.h>

static void test_private_copies(void) {
  struct {
    _Alignas(256) int values[300];
  } block = {{1, 2}};
  char odd[3] = "ab";
  int scalar = 5, shared[2] = {0}, aligned = 0;
#pragma omp target data map(tofrom : shared)
  {
#pragma omp target firstprivate(odd, block) map(from : aligned)
    {
      aligned = (uintptr_t)&block % 256 == 0;
      shared[0] = block.values[1]++ + scalar++ + odd[1]++;
    }
#pragma omp target update from(shared)
  }
  EXPECT(aligned && shared[0] == 7 + 'b' && scalar == 5 && block.values[1] == 2 && odd[1] == 'b');
}

// clang runs the region as part of the encountering task, with no call of the runtime.
#ifndef __clang__
static void test_fresh_initial_task(void) {
#pragma omp parallel num_threads(2)
  {
    omp_set_num_threads(5);
    int done = 0;
#pragma omp target map(tofrom : done)
    {
      EXPECT(omp_get_level() == 0 && omp_get_thread_num() == 0 && omp_get_num_threads() == 1 && omp_is_initial_device());
      EXPECT(omp_get_max_threads() == 3 && members_of(4) == 4);
      omp_set_num_threads(7);
#pragma omp task shared(done)
      done = 1;
    }
    EXPECT(done && omp_get_level() == 1 && omp_get_max_threads() == 5);
  }
  for (int limit = 2; limit < 100000; limit *= 200) {
#pragma omp target thread_limit(limit)
    EXPECT(omp_get_thread_limit() == limit && members_of(4) == (limit < 4 ? limit : 4));
  }
  EXPECT(omp_get_thread_limit() > 100000);
}
#endif

static void test_teams(int teams) {
  long long sum = 0, seen = 0;
#pragma omp target teams distribute parallel for num_teams(teams) thread_limit(2) reduction(+ : sum) reduction(| : seen)
  for (int i = 0; i < 1000; i++) {
    EXPECT(omp_get_num_teams() <= teams && omp_get_num_threads() <= 2);
    sum += i;
    seen |= (1LL << omp_get_team_num()) | (long long)omp_get_num_teams() << 32;
  }
  EXPECT_EQ(sum, 499500);
  EXPECT_EQ(seen & 0xffffffff, (1 << (seen >> 32)) - 1);
  EXPECT(omp_get_num_teams() == 1 && omp_get_team_num() == 0);
}

static void test_dependences(void) {
  int value = 1, step[1], copy = 0;
  for (int i = 1; i <= 3; i++) {
    step[0] = i;
#pragma omp target nowait depend(inout : value) firstprivate(step) map(tofrom : value)
    sleep_us(300), value = 10 * value + step[0];
  }
#ifndef __clang__ // which drops these constructs unless it compiles for a device
  // A construct that moves no data still orders what comes before and after it.
#pragma omp target enter data nowait depend(in : value) depend(out : copy) map(to : value)
#pragma omp task depend(inout : copy) shared(copy, value)
  copy = value;
#pragma omp target update depend(in : copy) from(value)
  EXPECT_EQ(copy, 1123);
#endif
#pragma omp task depend(inout : value) shared(value)
  sleep_us(300), value++;
#pragma omp target depend(in : value) map(tofrom : value, copy)
  copy = value;
  EXPECT_EQ(copy, 1124);
#pragma omp taskwait
}

int main(void) {
  test_private_copies();
#ifndef __clang__
  test_fresh_initial_task();
#endif
  test_teams(1);
  test_teams(5);
  test_dependences();
#pragma omp parallel
#pragma omp single
  test_dependences();
}
