// Critical sections, locks and gcc's atomic lock admit one thread at a time, and distinct ones are independent.
// RUN: %compile %if clang %{ -Wno-atomic-alignment %} -latomic && %run
#include "check.h"
#include <sched.h>
#include <string.h>

enum { ENTRIES = 6000 };

// A counter that notices a second thread, and sometimes holds the others up so that they fall asleep.
struct room {
  volatile int inside, entries;
};

static void visit(struct room *room) {
  EXPECT_EQ(room->inside++, 0);
  if (++room->entries % 100 == 0) sched_yield();
  if (room->entries % 2000 == 0) sleep_us(2000);
  EXPECT_EQ(--room->inside, 0);
}

static void critical(int size) {
  struct room rooms[3] = {0};
  long double wide = 0;
#pragma omp parallel
  for (int i = 0; i < ENTRIES / size; i++) {
#pragma omp critical
    {
      visit(&rooms[0]);
#pragma omp critical(inner)
      visit(&rooms[1]);
#pragma omp atomic
      wide += 1;
    }
#pragma omp critical(hinted) hint(omp_sync_hint_contended)
    visit(&rooms[2]);
#pragma omp atomic
    wide += 1;
  }
  for (int i = 0; i < COUNT(rooms); i++) EXPECT_EQ(rooms[i].entries, ENTRIES / size * size);
  EXPECT_EQ(wide, 2 * (ENTRIES / size * size));
}

static void locks(int size) {
  // The caller's header decides a lock's size, and its neighbours are not the runtime's to touch.
  struct {
    omp_lock_t simple;
    int after_simple;
  } a;
  struct {
    omp_nest_lock_t nestable;
    int after_nestable;
  } b;
  memset(&a, 0x55, sizeof a);
  memset(&b, 0x55, sizeof b);
  omp_init_lock(&a.simple);
  omp_init_nest_lock(&b.nestable);
  struct room rooms[2] = {0};
#pragma omp parallel
  for (int i = 0; i < ENTRIES / size; i++) {
    if (i % 2 || !omp_test_lock(&a.simple)) omp_set_lock(&a.simple);
    visit(&rooms[0]);
    omp_unset_lock(&a.simple);

    if (i % 2 || !omp_test_nest_lock(&b.nestable)) omp_set_nest_lock(&b.nestable);
    omp_set_nest_lock(&b.nestable);
    EXPECT_EQ(omp_test_nest_lock(&b.nestable), 3);
    omp_unset_nest_lock(&b.nestable);
    omp_unset_nest_lock(&b.nestable);
    visit(&rooms[1]);
    omp_unset_nest_lock(&b.nestable);
  }
  omp_destroy_lock(&a.simple);
  omp_destroy_nest_lock(&b.nestable);
  for (int i = 0; i < COUNT(rooms); i++) EXPECT_EQ(rooms[i].entries, ENTRIES / size * size);
  EXPECT(a.after_simple == 0x55555555 && b.after_nestable == 0x55555555);
}

static void held_locks_refuse_others(void) {
  omp_lock_t simple;
  omp_nest_lock_t nestable;
  omp_init_lock(&simple);
  omp_init_nest_lock(&nestable);
  omp_set_lock(&simple);
  for (int depth = 1; depth <= 100000; depth++) EXPECT_EQ(omp_test_nest_lock(&nestable), depth);
#pragma omp parallel num_threads(3)
  if (omp_get_thread_num()) EXPECT(!omp_test_lock(&simple) && !omp_test_nest_lock(&nestable));
  for (int depth = 1; depth <= 100000; depth++) omp_unset_nest_lock(&nestable);
  omp_unset_lock(&simple);
#pragma omp parallel num_threads(3)
  if (omp_get_thread_num() == 2) EXPECT(omp_test_lock(&simple) && omp_test_nest_lock(&nestable) == 1);
}

// A nestable lock belongs to a task, not to the thread that runs it.
static void tasks_own_nestable_locks(void) {
  omp_nest_lock_t lock;
  omp_init_nest_lock(&lock);
  omp_set_nest_lock(&lock);
#pragma omp task if (0) shared(lock)
  EXPECT_EQ(omp_test_nest_lock(&lock), 0);
#pragma omp parallel num_threads(2)
  EXPECT_EQ(omp_test_nest_lock(&lock), 0);
  EXPECT_EQ(omp_test_nest_lock(&lock), 2);
}

int main(void) {
  for_each_team_size(critical);
  for_each_team_size(locks);
  held_locks_refuse_others();
  tasks_own_nestable_locks();
}
