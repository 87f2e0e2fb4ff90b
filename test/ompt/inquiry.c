// The inquiry routines, also from a signal handler and at any moment.
// REQUIRES: linux
// RUN: %compile %frames && env OMP_MAX_ACTIVE_LEVELS=2 %run 2>&1 | FileCheck %s
// RUN: env OMP_MAX_ACTIVE_LEVELS=2 OMP_PLACES=threads OMP_PROC_BIND=spread %run 2>&1 | FileCheck %s
// CHECK: finalized with 0 threads and 0 tasks left
#define _GNU_SOURCE
#include "Inputs/witness.h"
#include <pthread.h>
#include <signal.h>

static void test_registration(void) {
  ompt_callback_t callback;
  EXPECT(ENTRY(get_callback)(ompt_callback_flush, &callback) && callback == (ompt_callback_t)on_flush);
  EXPECT(!ENTRY(get_callback)(ompt_callback_target, &callback) && !lookup("ompt_no_such_routine"));
  EXPECT_EQ(ENTRY(set_callback)(ompt_callback_task_create, (ompt_callback_t)on_task_create), ompt_set_always);
  EXPECT_EQ(ENTRY(set_callback)(ompt_callback_work, (ompt_callback_t)on_work), ompt_set_sometimes_paired);
  EXPECT_EQ(ENTRY(set_callback)(ompt_callback_target_map, (ompt_callback_t)abort), ompt_set_never);
  EXPECT_EQ(ENTRY(set_callback)(1000, (ompt_callback_t)abort), ompt_set_error);
  EXPECT(!ENTRY(get_target_info)(NULL, NULL, NULL) && ENTRY(get_num_devices)() == 0);

  const char *name;
  int implementation = ompt_mutex_impl_none;
  EXPECT(ENTRY(enumerate_mutex_impls)(implementation, &implementation, &name) && !strcmp(name, "barging"));
}

// Four tasks lie between the innermost and the initial one, in two regions.
static void test_ancestors(void) {
  ompt_data_t *initial = task_at(0).data;
#pragma omp parallel num_threads(2)
  {
    struct task outer = task_at(0);
#pragma omp task if (0)
    {
      struct task between = task_at(0);
#pragma omp parallel num_threads(3)
      {
        int size;
        ompt_data_t *region;
        EXPECT(task_at(0).thread_num == omp_get_thread_num() && task_at(1).data == between.data);
        EXPECT(task_at(1).flags == (ompt_task_explicit | ompt_task_undeferred) && task_at(1).region == outer.region);
        EXPECT(task_at(2).data == outer.data && task_at(2).thread_num == omp_get_ancestor_thread_num(1));
        EXPECT(task_at(3).data == initial && !task_at(4).found && !task_at(-1).found);
        EXPECT(get_parallel_info(0, &region, &size) == 2 && size == 3 && region == task_at(0).region);
        EXPECT(get_parallel_info(1, &region, &size) == 2 && size == 2 && region == outer.region);
        EXPECT(get_parallel_info(2, &region, &size) == 2 && size == 1 && !get_parallel_info(3, &region, &size));
      }
    }
  }
}

static void test_task_memory(void) {
  void *address;
  size_t size;
  EXPECT(!ENTRY(get_task_memory)(&address, &size, 0) && size == 0);
  char text[300] = "the task's own copy";
#pragma omp task firstprivate(text) private(address, size)
  {
    EXPECT(!ENTRY(get_task_memory)(&address, &size, 0));
    EXPECT(size >= sizeof text && memmem(address, size, text, sizeof text));
  }
#pragma omp taskwait
}

static void test_places(void) {
  EXPECT(ENTRY(get_num_procs)() == omp_get_num_procs() && ENTRY(get_num_places)() == omp_get_num_places());
#pragma omp parallel num_threads(2)
  {
    int ours[CPU_SETSIZE], theirs[CPU_SETSIZE], place = omp_get_place_num(), count = omp_get_partition_num_places();
    omp_get_partition_place_nums(theirs);
    EXPECT(ENTRY(get_partition_place_nums)(COUNT(ours), ours) == count && !memcmp(ours, theirs, count * sizeof *ours));
    EXPECT(ENTRY(get_place_num)() == place && ENTRY(get_proc_id)() >= 0);
    if (place >= 0) {
      omp_get_place_proc_ids(place, theirs);
      EXPECT(ENTRY(get_place_proc_ids)(place, 0, NULL) == 1 && ENTRY(get_place_proc_ids)(place, 1, ours) == 1);
      EXPECT(ours[0] == theirs[0] && ours[0] == ENTRY(get_proc_id)());
    }
  }
  EXPECT_EQ(ENTRY(get_place_proc_ids)(1 << 20, 0, NULL), 0);
}

static int by_value(const void *a, const void *b) { return memcmp(a, b, sizeof(uint64_t)); }

static void test_unique_ids(void) {
  static uint64_t ids[200000]; // more than a thread takes at a time
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < COUNT(ids); i++) ids[i] = get_unique_id();
  qsort(ids, COUNT(ids), sizeof *ids, by_value);
  for (int i = 1; i < COUNT(ids); i++) EXPECT(ids[i - 1] != ids[i] && ids[i - 1] != 0);
}

static void *stranger(void *unused) {
  EXPECT(!ENTRY(get_thread_data)() && !task_at(0).found && !get_parallel_info(0, NULL, NULL));
  return unused;
}

// What a sampling profiler asks.
static int samples, sampled_state;
static ompt_wait_id_t sampled_wait;

static void sample(int signal) {
  (void)signal;
  ompt_wait_id_t wait;
  int state = ENTRY(get_state)(&wait), listed = ompt_state_undefined, level = 0, size;
  for (const char *name; listed != state;) EXPECT(ENTRY(enumerate_states)(listed, &listed, &name));
  for (struct task t; (t = task_at(level)).found; level++) EXPECT(level < 100 && t.data && t.frame && t.region && t.flags);
  EXPECT(level == 0 || task_at(level - 1).flags & ompt_task_initial);
  for (level = 0; get_parallel_info(level, NULL, &size); level++) EXPECT(level < 100 && size > 0);
  STORE(sampled_wait, wait), STORE(sampled_state, state), ADD(samples, 1);
}

static void interrupt(pthread_t thread) {
  int before = LOAD(samples);
  pthread_kill(thread, SIGPROF);
  AWAIT(LOAD(samples) != before);
}

static void await_state(pthread_t thread, int state) {
  do interrupt(thread);
  while (LOAD(sampled_state) != state);
}

static void test_states(void) {
  EXPECT_EQ(ENTRY(get_state)(NULL), ompt_state_work_serial);
  pthread_t threads[2];
  omp_lock_t lock;
  int stage = 0;
  omp_init_lock(&lock);
  omp_set_lock(&lock);
#pragma omp parallel num_threads(2)
  {
    int me = omp_get_thread_num();
    threads[me] = pthread_self();
    EXPECT_EQ(ENTRY(get_state)(NULL), ompt_state_work_parallel);
#pragma omp barrier
    if (me == 0) {
      await_state(threads[1], ompt_state_wait_lock);
      EXPECT_EQ(sampled_wait, (uintptr_t)&lock);
      omp_unset_lock(&lock);
#pragma omp critical
      STORE(stage, 1), await_state(threads[1], ompt_state_wait_critical);
      await_state(threads[1], BY_COMPILER(ompt_state_wait_barrier_explicit, ompt_state_wait_barrier_implementation));
    } else {
      omp_set_lock(&lock);
      AWAIT(LOAD(stage) == 1);
#pragma omp critical
      omp_unset_lock(&lock);
    }
#pragma omp barrier
    if (me == 0) {
#pragma omp task
      STORE(stage, 2), await_state(threads[0], ompt_state_wait_taskwait);
      AWAIT(LOAD(stage) == 2);
#pragma omp taskwait
      await_state(threads[1], ompt_state_wait_barrier_implicit_parallel);
    }
  }
  await_state(threads[1], ompt_state_idle);
}

static pthread_t victims[2];
static int stop;

static void *profiler(void *unused) {
  for (int i = 0; i < 3000; i++) interrupt(victims[i % 2]);
  STORE(stop, 1);
  return unused;
}

static void test_sampling(void) {
#pragma omp parallel num_threads(2)
  victims[omp_get_thread_num()] = pthread_self();
  pthread_t thread;
  pthread_create(&thread, NULL, profiler, NULL);
  for (int round = 0; !LOAD(stop); round++) {
#pragma omp parallel num_threads(2)
#pragma omp task depend(out : stop) if (round % 2)
#pragma omp parallel num_threads(1)
#pragma omp task
    forget_trace();
    if (round % 8 == 0) {
#pragma omp teams num_teams(3)
      forget_trace();
    }
  }
  pthread_join(thread, NULL);
}

int main(void) {
  EXPECT(omp_get_max_threads() > 0);
  test_registration();
  test_ancestors();
  test_task_memory();
  test_places();
  test_unique_ids();
  pthread_t thread;
  pthread_create(&thread, NULL, stranger, NULL);
  pthread_join(thread, NULL);
  sigaction(SIGPROF, &(struct sigaction){.sa_handler = sample, .sa_flags = SA_RESTART}, NULL);
  test_states();
  test_sampling();
}
