// Task reductions in every form, with copies that are constructed from the original and destroyed.
// RUN: %compile && %run
#include "check.h"

enum { TASKS = 100, SUM = TASKS * (TASKS - 1) / 2 };
static int alive;

// Sums modulo a number that each private copy must learn from the original.
struct Modular {
  int modulus, value = 0;
  explicit Modular(int modulus) : modulus(modulus) { ADD(alive, 1); }
  Modular(const Modular &other) : Modular(other.modulus) {}
  ~Modular() { ADD(alive, -1); }
  void add(int n) { value = (value + n) % modulus; }
};
#pragma omp declare reduction(add:Modular : omp_out.add(omp_in.value)) initializer(omp_priv = Modular(omp_orig.modulus))

static long total;

// Reaches the reduction from a function that cannot see it, and from a nested task.
static void contribute(int i) {
#pragma omp task in_reduction(+ : total)
  {
    total += i;
#pragma omp task in_reduction(+ : total) if (i % 2)
    total += i;
  }
}

static void taskgroups(int) {
#pragma omp parallel
#pragma omp single
  {
    int bins[50] = {0};
    double product = 3;
    Modular modular(97);
    total = 1;
#pragma omp taskgroup task_reduction(+ : total, bins) task_reduction(* : product) task_reduction(add : modular)
    for (int i = 0; i < TASKS; i++) {
#pragma omp task in_reduction(+ : bins) in_reduction(* : product) in_reduction(add : modular)
      {
        bins[i % 50] += i;
        product *= i % 10 ? 1 : 2;
        modular.add(i);
      }
      int inner = 0;
#pragma omp taskgroup task_reduction(+ : inner)
      {
        contribute(i);
#pragma omp task in_reduction(+ : inner)
        inner += i;
      }
      EXPECT_EQ(inner, i);
    }
    EXPECT_EQ(total, 1 + 2 * SUM);
    EXPECT_EQ(product, 3 * 1024);
    EXPECT_EQ(modular.value, SUM % 97);
    for (int i = 0; i < COUNT(bins); i++) EXPECT_EQ(bins[i], 2 * i + 50);
  }
  EXPECT_EQ(alive, 0);
}

// Every member has reductions of its own at the same time.
static void taskloops(int size) {
#pragma omp parallel
  {
    int sum = size, outer = 0;
    unsigned none = omp_get_num_threads() - size;
#pragma omp taskgroup task_reduction(+ : outer)
#pragma omp taskloop reduction(+ : sum) in_reduction(+ : outer) grainsize(7)
    for (int i = 0; i < TASKS; i++) sum += i, outer++;
#pragma omp taskloop reduction(+ : sum)
    for (unsigned i = 0; i < none; i++) sum++;
    EXPECT_EQ(sum, size + SUM);
    EXPECT_EQ(outer, TASKS);
  }
}

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define ADD_IN_TASK(n) PRAGMA(omp task in_reduction(+ : sum)) sum += n
#define LOOP(type, ...)                                     \
  PRAGMA(omp for reduction(task, + : sum) __VA_ARGS__)      \
  for (type i = 0; i < (type)trips; i++) {                  \
    sum++;                                                  \
    ADD_IN_TASK(i);                                         \
  }                                                         \
  EXPECT_EQ(sum, expected += trips + SUM);                  \
  PRAGMA(omp barrier)

static void task_modifier(int size) {
  static volatile unsigned long long trips = TASKS;
  long sum = 0;
#pragma omp parallel reduction(task, + : sum)
  {
    sum++;
    ADD_IN_TASK(10);
  }
  EXPECT_EQ(sum, 11 * size);

#pragma omp parallel
  {
    long expected = 11 * size;
    LOOP(int, )
    LOOP(int, schedule(dynamic, 3))
    LOOP(int, schedule(runtime) ordered)
    LOOP(unsigned long long, schedule(guided))
    LOOP(unsigned long long, schedule(static, 2) ordered)
#pragma omp sections reduction(task, + : sum)
    {
      ADD_IN_TASK(1);
#pragma omp section
      ADD_IN_TASK(2);
    }
    EXPECT_EQ(sum, expected += 3);
#pragma omp barrier
#ifndef __clang__ // which does not take the modifier here
#pragma omp scope reduction(task, + : sum)
    ADD_IN_TASK(5);
    EXPECT_EQ(sum, expected + 5 * size);
#endif
  }
}

int main() {
  for_each_team_size(taskgroups);
  for_each_team_size(taskloops);
  for_each_team_size(task_modifier);
}
