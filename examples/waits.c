// An OMPT tool that shows how much of its time each thread spent waiting. docs/tools.md says how to build and use it.
#include <omp-tools.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum activity { OUTSIDE, WORKING, AT_BARRIER, FOR_TASKS, FOR_LOCK, ACTIVITIES };

// Each thread has one, as its thread data.
struct account {
  int number;
  double since, seconds[ACTIVITIES];
  enum activity activity;
};

static ompt_get_thread_data_t get_thread_data;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

// Books the time since the thread's last event, and goes on to the next activity.
static void turn_to(enum activity next) {
  struct account *account = get_thread_data()->ptr;
  double time = now();
  account->seconds[account->activity] += time - account->since;
  account->since = time, account->activity = next;
}

// A waiting thread may run other tasks, so each task's data holds what that task is doing.
static void task_turns_to(ompt_data_t *task, enum activity next) { turn_to(task->value = next); }

static void thread_begin(ompt_thread_t kind, ompt_data_t *thread) {
  (void)kind;
  static atomic_int threads;
  struct account *account = thread->ptr = malloc(sizeof *account);
  if (!account) abort();
  *account = (struct account){.number = threads++, .since = now()};
}

static void thread_end(ompt_data_t *thread) {
  struct account *account = thread->ptr;
  turn_to(OUTSIDE);
  const double *seconds = account->seconds;
  fprintf(stderr, "thread %d worked %.3f s, and waited %.3f s at barriers, %.3f s for tasks and %.3f s for locks\n",
          account->number, seconds[WORKING], seconds[AT_BARRIER], seconds[FOR_TASKS], seconds[FOR_LOCK]);
  free(account);
}

static void implicit_task(ompt_scope_endpoint_t endpoint, ompt_data_t *region, ompt_data_t *task, unsigned size,
                          unsigned index, int flags) {
  (void)region, (void)size, (void)index, (void)flags;
  task_turns_to(task, endpoint == ompt_scope_begin ? WORKING : OUTSIDE);
}

static void parallel_end(ompt_data_t *region, ompt_data_t *task, int flags, const void *code) {
  (void)region, (void)flags, (void)code;
  task_turns_to(task, WORKING);
}

static void sync_region_wait(ompt_sync_region_t kind, ompt_scope_endpoint_t endpoint, ompt_data_t *region,
                             ompt_data_t *task, const void *code) {
  (void)region, (void)code;
  int for_tasks = kind == ompt_sync_region_taskwait || kind == ompt_sync_region_taskgroup;
  task_turns_to(task, endpoint == ompt_scope_end ? WORKING : for_tasks ? FOR_TASKS : AT_BARRIER);
}

static void task_schedule(ompt_data_t *prior, ompt_task_status_t status, ompt_data_t *next) {
  (void)prior, (void)status;
  if (next) turn_to(next->value ? next->value : WORKING); // a new task's data is zero
}

static void mutex_acquire(ompt_mutex_t kind, unsigned hint, unsigned impl, ompt_wait_id_t id, const void *code) {
  (void)hint, (void)impl, (void)id, (void)code;
  if (kind != ompt_mutex_test_lock && kind != ompt_mutex_test_nest_lock) turn_to(FOR_LOCK);
}

// Serves two events, since a nestable lock that is already held gives nest_lock in place of mutex_acquired.
static void acquired(void) { turn_to(WORKING); }

static int initialize(ompt_function_lookup_t lookup, int initial_device, ompt_data_t *tool) {
  (void)initial_device, (void)tool;
  get_thread_data = (ompt_get_thread_data_t)lookup("ompt_get_thread_data");
  ompt_set_callback_t set_callback = (ompt_set_callback_t)lookup("ompt_set_callback");
#define REGISTER(event, callback) (set_callback(ompt_callback_##event, (ompt_callback_t)callback) == ompt_set_always)
  return REGISTER(thread_begin, thread_begin) && REGISTER(thread_end, thread_end) &&
         REGISTER(implicit_task, implicit_task) && REGISTER(parallel_end, parallel_end) &&
         REGISTER(sync_region_wait, sync_region_wait) && REGISTER(task_schedule, task_schedule) &&
         REGISTER(mutex_acquire, mutex_acquire) && REGISTER(mutex_acquired, acquired) && REGISTER(nest_lock, acquired);
}

static void finalize(ompt_data_t *tool) { (void)tool; }

ompt_start_tool_result_t *ompt_start_tool(unsigned omp_version, const char *runtime_version) {
  (void)omp_version, (void)runtime_version;
  static ompt_start_tool_result_t result = {initialize, finalize, ompt_data_none};
  return &result;
}
