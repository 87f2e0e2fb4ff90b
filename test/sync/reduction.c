// Reductions of scalars, arrays and user types, on regions and loops, with and without a barrier.
// RUN: %compile && %run
#include "check.h"

struct span {
  int low, high;
};

static struct span join(struct span a, struct span b) {
  return (struct span){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}
#pragma omp declare reduction(join : struct span : omp_out = join(omp_out, omp_in)) initializer(omp_priv = {1 << 30, -1})

static void on_regions(int size) {
  for (int round = 0; round < 20; round++) {
    int sum = 7, most = -1, all = 1, bins[300] = {0};
    unsigned long long bits = 0;
    double halves = 0;
    struct span span = {5, 5};
#pragma omp parallel reduction(+ : sum, halves, bins) reduction(max : most) reduction(&& : all) reduction(| : bits) \
    reduction(join : span)
    {
      int me = omp_get_thread_num();
      sum += me, halves += 0.5, bins[me]++, bins[299]++, most = me, all = me != 3, bits = 1ULL << me % 64;
      span = (struct span){me, me};
    }
    EXPECT_EQ(sum, 7 + size * (size - 1) / 2);
    EXPECT_EQ(2 * halves, size);
    EXPECT(most == size - 1 && all == (size <= 3));
    EXPECT_EQ(bits, size >= 64 ? ~0ULL : (1ULL << size) - 1);
    EXPECT(span.low == 0 && span.high == (size > 6 ? size - 1 : 5));
    EXPECT(bins[0] == 1 && bins[size - 1] == 1 && bins[size] == 0 && bins[299] == size);
  }
}

static void on_loops(int size) {
  enum { ROUNDS = 30 };
  long waited[ROUNDS] = {0}, unwaited[ROUNDS] = {0};
#pragma omp parallel
  {
    if (omp_get_thread_num() == size / 2) sleep_us(1000);
    for (int round = 0; round < ROUNDS; round++) {
#pragma omp for reduction(+ : unwaited[round : 1]) schedule(dynamic) nowait
      for (int i = 1; i <= 100; i++) unwaited[round] += i * round;
    }
    for (int round = 0; round < ROUNDS; round++) {
#pragma omp for reduction(+ : waited[round : 1])
      for (int i = 1; i <= 100; i++) waited[round] += i * round;
      EXPECT_EQ(waited[round], 5050 * round);
    }
  }
  for (int round = 0; round < ROUNDS; round++) EXPECT_EQ(unwaited[round], 5050 * round);
}

// A combiner is the user's code, and may itself use OpenMP.
static int add_through_region(int a, int b) { return a + b * members_of(1); }
#pragma omp declare reduction(add : int : omp_out = add_through_region(omp_out, omp_in)) initializer(omp_priv = 0)

static void nested(int size) {
  int total = 0;
#pragma omp parallel reduction(add : total)
#pragma omp parallel num_threads(2) reduction(+ : total)
  total++;
  EXPECT_EQ(total, 2 * size);
}

enum { TRIPS = 500 };

// gcc asks the runtime for memory that the team shares, for scans and for conditional lastprivate.
static void scan(int size) {
  int sum = 0, prefix[TRIPS];
#pragma omp parallel for reduction(inscan, + : sum)
  for (int i = 0; i < TRIPS; i++) {
    sum += size * i;
#pragma omp scan inclusive(sum)
    prefix[i] = sum;
  }
  for (int i = 0; i < TRIPS; i++) EXPECT_EQ(prefix[i], size * i * (i + 1) / 2);
}

#ifndef __clang__ // whose own code for this loses values, on any runtime
static int found;

static void find_last_up_to(int bound) {
#pragma omp for schedule(dynamic) lastprivate(conditional : found)
  for (int i = 0; i < TRIPS; i++)
    if (i <= bound) found = i;
}

static void conditional_lastprivate(int size) {
#pragma omp parallel
  find_last_up_to(3 * size);
  EXPECT_EQ(found, 3 * size);
}
#endif

int main(void) {
  omp_set_max_active_levels(2);
  for_each_team_size(on_regions);
  for_each_team_size(on_loops);
  for_each_team_size(nested);
  for_each_team_size(scan);
#ifndef __clang__
  for_each_team_size(conditional_lastprivate);
#endif
}
