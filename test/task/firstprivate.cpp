// A task's firstprivate data is copied at creation, aligned as its type asks, and destroyed once.
// RUN: %compile && %run
#include "check.h"
#include <stdint.h>

static int alive;

template <int Alignment, int Bytes> struct alignas(Alignment) Tracked {
  const Tracked *self = this; // shows a copy made without the constructor
  int value;
  char padding[Bytes];

  explicit Tracked(int value) : value(value) { enter(); }
  Tracked(const Tracked &other) : value(other.get()) { enter(); }
  Tracked &operator=(const Tracked &other) { return value = other.get(), *this; }
  ~Tracked() {
    get();
    *(const Tracked *volatile *)&self = nullptr;
    ADD(alive, -1);
  }
  void enter() {
    padding[Bytes - 1] = (char)value;
    ADD(alive, 1);
  }
  int get() const {
    volatile uintptr_t address = (uintptr_t)this;
    EXPECT(self == this);
    EXPECT_EQ(address % Alignment, 0);
    return value;
  }
};

template <class T> static void copies(int) {
  enum { TASKS = 600 };
  long sum = 0;
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < TASKS; i++) {
      T object(i);
#pragma omp task firstprivate(object) if (i % 5) final(i % 7 == 0)
      ADD(sum, object.get());
#pragma omp task firstprivate(object) depend(inout : sum) if (i % 50)
      ADD(sum, object.get());
      object.value = -1;
    }
    T object(3);
#pragma omp taskloop firstprivate(object) grainsize(2)
    for (int i = 0; i < TASKS; i++) ADD(sum, object.get());
#pragma omp taskloop firstprivate(object) num_tasks(5) if (0)
    for (int i = 0; i < TASKS; i++) ADD(sum, object.get());
  }
  EXPECT_EQ(sum, TASKS * (TASKS - 1) + 6 * TASKS);
  EXPECT_EQ(alive, 0);
}

// gcc copies plain data with no function of the program's, and a task may change its copy.
static void plain_data(int) {
  struct alignas(64) {
    int values[33];
  } block = {};
#pragma omp parallel firstprivate(block)
  for (int i = 0; i < 300; i++) {
    block.values[32] = i;
#pragma omp task firstprivate(block) if (i % 2)
    {
      volatile uintptr_t address = (uintptr_t)&block;
      EXPECT_EQ(address % 64, 0);
      EXPECT_EQ(block.values[32]++, i);
    }
    EXPECT_EQ(block.values[32], i);
  }
}

int main() {
  for_each_team_size(copies<Tracked<8, 1>>);
  for_each_team_size(copies<Tracked<64, 300>>);
  for_each_team_size(copies<Tracked<16, 70000>>);
#ifndef __clang__ // which does not tell the runtime the alignment, and can only count on a cache line's
  for_each_team_size(copies<Tracked<4096, 1>>);
#endif
  for_each_team_size(plain_data);
}
