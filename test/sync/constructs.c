// Barriers, single, masked, sections, scope and flush, repeated so that members run ahead of each other.
// RUN: %compile && %run
#include "check.h"

enum { ROUNDS = 60 };

static void barrier(int size) {
  int reached[MAX_TEAM] = {0};
#pragma omp parallel
  for (int round = 1; round <= ROUNDS; round++) {
    if (round % 20 == 0 && omp_get_thread_num() == round % size) sleep_us(3000);
    reached[omp_get_thread_num()] = round;
#pragma omp barrier
    for (int i = 0; i < size; i++) EXPECT_EQ(reached[i], round);
#pragma omp barrier
  }
}

static void single(int size) {
  int waited = 0, unwaited[ROUNDS] = {0};
#pragma omp parallel
  {
    if (omp_get_thread_num() == size - 1) sleep_us(2000);
    for (int round = 0; round < ROUNDS; round++) {
#pragma omp single nowait
      ADD(unwaited[round], 1);
    }
    for (int round = 1; round <= ROUNDS; round++) {
#pragma omp single
      ADD(waited, 1);
      EXPECT(LOAD(waited) >= round);
    }
  }
  EXPECT_EQ(waited, ROUNDS);
  for (int round = 0; round < ROUNDS; round++) EXPECT_EQ(unwaited[round], 1);
}

static void copyprivate(int size) {
  int runs = 0;
#pragma omp parallel
  for (int round = 0; round < ROUNDS; round++) {
    int scalar = -1, array[200] = {0};
#pragma omp single copyprivate(scalar, array)
    {
      scalar = round;
      array[199] = size;
      runs++;
    }
    EXPECT_EQ(scalar, round);
    EXPECT_EQ(array[199], size);
  }
  EXPECT_EQ(runs, ROUNDS);
}

static void masked(int size) {
  int primary = 0, chosen[MAX_TEAM + 1] = {0};
#pragma omp parallel
  for (int filter = 0; filter <= size; filter++) {
#pragma omp master
    primary += omp_get_thread_num() == 0 ? 1 : 1000;
#pragma omp masked filter(filter)
    chosen[filter] += omp_get_thread_num() == filter ? 1 : 1000;
  }
  EXPECT_EQ(primary, size + 1);
  for (int filter = 0; filter <= size; filter++) EXPECT_EQ(chosen[filter], filter < size);
}

static void sections(int size) {
  int runs[3] = {0}, last = 0, sum = 0;
#pragma omp parallel
  for (int round = 0; round < ROUNDS; round++) {
#pragma omp sections nowait
    {
      ADD(runs[0], 1);
#pragma omp section
      ADD(runs[1], 1);
#pragma omp section
      ADD(runs[2], 1);
    }
  }
  for (int i = 0; i < 3; i++) EXPECT_EQ(runs[i], ROUNDS);
#pragma omp parallel sections lastprivate(last) reduction(+ : sum)
  {
    last = 1, sum += 1;
#pragma omp section
    last = 2, sum += 10;
#pragma omp section
    last = size, sum += 100;
  }
  EXPECT_EQ(last, size);
  EXPECT_EQ(sum, 111);
}

static void scope(int size) {
  int sum = 0;
#pragma omp parallel
  {
#pragma omp scope reduction(+ : sum)
    sum += 2;
    EXPECT_EQ(sum, 2 * size);
  }
}

static void flush(void) {
  int data = 0, turn = 0;
#pragma omp parallel num_threads(2)
  for (int round = omp_get_thread_num(); round < ROUNDS; round += 2) {
    AWAIT(__atomic_load_n(&turn, __ATOMIC_RELAXED) == round);
#pragma omp flush
    EXPECT_EQ(data++, round);
#pragma omp flush
    __atomic_store_n(&turn, round + 1, __ATOMIC_RELAXED);
  }
}

// Outside any region, the constructs bind to the initial thread's team of one.
static void orphaned(void) {
  int runs = 0;
#pragma omp barrier
#pragma omp single
  runs++;
#pragma omp master
  runs++;
#pragma omp sections
  {
    runs++;
#pragma omp section
    runs++;
  }
#pragma omp for schedule(dynamic) ordered
  for (int i = 0; i < 3; i++) {
#pragma omp ordered
    runs++;
  }
  EXPECT_EQ(runs, 7);
}

int main(void) {
  orphaned();
  for_each_team_size(barrier);
  for_each_team_size(single);
  for_each_team_size(copyprivate);
  for_each_team_size(masked);
  for_each_team_size(sections);
  for_each_team_size(scope);
  flush();
  orphaned();
}
