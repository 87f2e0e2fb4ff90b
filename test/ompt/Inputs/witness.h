// A tool that checks each event against those before it and against the inquiry routines, and notes it in a trace.
#include "check.h"
#include <omp-tools.h>
#include <stdarg.h>
#include <string.h>

ompt_function_lookup_t lookup;
ompt_get_task_info_t get_task_info;
ompt_get_parallel_info_t get_parallel_info;
ompt_get_unique_id_t get_unique_id;
#define ENTRY(name) ((ompt_##name##_t)lookup("ompt_" #name))

// No variable of the tool is static, since gcc would take it that the runtime's routines cannot change it.

// The thread's events since the last EXPECT_TRACE, as far as they fit. A scope is written as "name( ... )".
_Thread_local char trace[2048];
_Thread_local size_t traced;

static void note(const char *format, ...) {
  if (traced > sizeof trace - 200) return;
  va_list list;
  va_start(list, format);
  trace[traced++] = ' ';
  traced += vsprintf(trace + traced, format, list);
  va_end(list);
}

static inline void forget_trace(void) { trace[traced = 0] = trace[1] = 0; }

#define EXPECT_TRACE(expected) \
  (strcmp(trace + 1, expected) ? FAIL("the trace is\n  %s\nand not\n  %s\n", trace + 1, expected) : forget_trace())

#ifdef __clang__
#define BY_COMPILER(clang, gcc) clang
#else
#define BY_COMPILER(clang, gcc) gcc
#endif

struct task {
  int found, flags, thread_num;
  ompt_data_t *data, *region;
  ompt_frame_t *frame;
};

static struct task task_at(int level) {
  struct task t;
  t.found = get_task_info(level, &t.flags, &t.data, &t.frame, &t.region, &t.thread_num);
  return t;
}

// What the callbacks last announced to this thread.
_Thread_local struct {
  uint64_t region, implicit_task, encountering_task;
  void *encountering_frame;
} announced;

// Scopes must nest, and each must end for the task that it began for.
_Thread_local struct {
  const char *name;
  uint64_t owner;
} scopes[1024];
_Thread_local int depth;

static void scope(ompt_scope_endpoint_t endpoint, const char *name, uint64_t owner) {
  EXPECT(owner != 0);
  if (endpoint == ompt_scope_begin) {
    EXPECT(depth < COUNT(scopes));
    scopes[depth].name = name, scopes[depth++].owner = owner;
    note("%s(", name);
  } else if (depth-- == 0 || strcmp(scopes[depth].name, name) || scopes[depth].owner != owner) {
    FAIL("%s ends within %s", name, depth < 0 ? "nothing" : scopes[depth].name);
  } else {
    note(")");
  }
}

static void expect_in_program(const void *code) {
#ifdef WITNESS_IS_LIBRARY
  (void)code;
#else
  EXPECT(llabs((intptr_t)code - (intptr_t)note) < 0x10000);
#endif
}

// The current task has called the runtime from the given place, and its frames enclose its own code.
static void expect_entered(const ompt_data_t *region, const ompt_data_t *task, const void *code) {
  struct task t = task_at(0);
  EXPECT(t.found == 2 && (!task || task == t.data) && (!region || region->value == t.region->value));
  expect_in_program(code);
  char *enter = t.frame->enter_frame.ptr, *exit = t.frame->exit_frame.ptr;
  EXPECT(enter ? enter > (char *)&t : !exit); // a combined construct begins before the task's code does
  EXPECT(!exit || enter <= exit);
}

int living_threads, living_tasks;

static void on_thread_begin(ompt_thread_t kind, ompt_data_t *thread) {
  EXPECT(thread->value == 0 && thread == ENTRY(get_thread_data)() && depth == 0);
  ADD(living_threads, 1);
  scope(ompt_scope_begin, kind == ompt_thread_initial ? "thread" : "worker", thread->value = get_unique_id());
}

static void on_thread_end(ompt_data_t *thread) {
  EXPECT(depth == 1 && scopes[--depth].owner == thread->value);
  EXPECT(ENTRY(get_place_num)() < ENTRY(get_num_places)() && !task_at(0).found);
  ADD(living_threads, -1);
}

static const char *region_name(int flags) { return flags & ompt_parallel_league ? "league" : "parallel"; }

static void on_parallel_begin(ompt_data_t *task, const ompt_frame_t *frame, ompt_data_t *region, unsigned requested,
                              int flags, const void *code) {
  expect_entered(NULL, task, code);
  EXPECT(region->value == 0 && frame == task_at(0).frame && requested > 0);
  announced.encountering_task = task->value, announced.encountering_frame = frame->enter_frame.ptr;
  scope(ompt_scope_begin, region_name(flags), region->value = get_unique_id());
}

static void on_parallel_end(ompt_data_t *region, ompt_data_t *task, int flags, const void *code) {
  expect_entered(NULL, task, code);
  scope(ompt_scope_end, region_name(flags), region->value);
}

static void on_implicit_task(ompt_scope_endpoint_t endpoint, ompt_data_t *region, ompt_data_t *task, unsigned size,
                             unsigned index, int flags) {
  struct task t = task_at(0);
  EXPECT(t.data == task && t.flags & flags && !t.frame->enter_frame.ptr);
  if (endpoint == ompt_scope_end) {
    EXPECT(!t.frame->exit_frame.ptr);
  } else {
    EXPECT(task->value == 0 && t.region == region);
    int members;
    if (flags & ompt_task_implicit)
      EXPECT(get_parallel_info(0, NULL, &members) == 2 && members == (int)size && t.thread_num == (int)index);
    else if (region->value == 0)
      region->value = get_unique_id();
    announced.region = region->value, announced.implicit_task = task->value = get_unique_id();
  }
  scope(endpoint, flags & ompt_task_initial ? "initial" : "implicit", task->value);
}

static void on_work(ompt_work_t kind, ompt_scope_endpoint_t endpoint, ompt_data_t *region, ompt_data_t *task,
                    uint64_t count, const void *code) {
  static const char *const names[] = {[ompt_work_sections] = "sections",     [ompt_work_single_executor] = "single",
                                      [ompt_work_single_other] = "bystander", [ompt_work_distribute] = "distribute",
                                      [ompt_work_taskloop] = "taskloop",      [ompt_work_scope] = "scope",
                                      [ompt_work_loop_static] = "static",     [ompt_work_loop_dynamic] = "dynamic",
                                      [ompt_work_loop_guided] = "guided"};
  expect_entered(region, task, code);
  scope(endpoint, names[kind], task->value);
  if (endpoint == ompt_scope_begin && count != 1) note("of-%d", (int)count);
}

static void on_dispatch(ompt_data_t *region, ompt_data_t *task, ompt_dispatch_t kind, ompt_data_t instance) {
  EXPECT(task == task_at(0).data && region == task_at(0).region);
  const ompt_dispatch_chunk_t *chunk = instance.ptr;
  if (kind == ompt_dispatch_section)
    expect_in_program(instance.ptr), note("section");
  else
    note("%d+%d", (int)chunk->start, (int)chunk->iterations);
}

static void on_masked(ompt_scope_endpoint_t endpoint, ompt_data_t *region, ompt_data_t *task, const void *code) {
  expect_entered(region, task, code);
  scope(endpoint, "masked", task->value);
}

static const char *const sync_names[] = {[ompt_sync_region_barrier_explicit] = "barrier",
                                         [ompt_sync_region_barrier_implementation] = "own-barrier",
                                         [ompt_sync_region_taskwait] = "taskwait",
                                         [ompt_sync_region_taskgroup] = "taskgroup",
                                         [ompt_sync_region_reduction] = "reduction",
                                         [ompt_sync_region_barrier_implicit_workshare] = "work-barrier",
                                         [ompt_sync_region_barrier_implicit_parallel] = "join",
                                         [ompt_sync_region_barrier_teams] = "teams-join"};

static void on_sync_region(ompt_sync_region_t kind, ompt_scope_endpoint_t endpoint, ompt_data_t *region,
                           ompt_data_t *task, const void *code) {
  if (kind == ompt_sync_region_barrier_implicit_parallel || kind == ompt_sync_region_barrier_teams)
    EXPECT(task == task_at(0).data && !task_at(0).frame->exit_frame.ptr && !region == (endpoint == ompt_scope_end));
  else
    expect_entered(region, task, code);
  scope(endpoint, sync_names[kind], task->value);
}

// A wait lies directly within its region, so the trace leaves it out.
static void on_sync_region_wait(ompt_sync_region_t kind, ompt_scope_endpoint_t endpoint, ompt_data_t *region,
                                ompt_data_t *task, const void *code) {
  (void)region, (void)code;
  size_t before = traced;
  scope(endpoint, "wait", task->value);
  trace[traced = before] = 0;
  EXPECT(scopes[depth - 1 - (endpoint == ompt_scope_begin)].name == sync_names[kind]);
}

static const char *const mutex_names[] = {"", "lock", "test-lock", "nest", "test-nest", "critical", "atomic", "ordered"};
_Thread_local ompt_wait_id_t latest_mutex;

static void mutex_event(const char *what, ompt_mutex_t kind, ompt_wait_id_t id, const void *code) {
  expect_entered(NULL, NULL, code);
  EXPECT((latest_mutex = id) != 0);
  note("%s:%s", what, mutex_names[kind]);
}

static void on_lock_init(ompt_mutex_t kind, unsigned hint, unsigned impl, ompt_wait_id_t id, const void *code) {
  EXPECT(impl != ompt_mutex_impl_none);
  mutex_event("init", kind, id, code);
  if (hint) note("hint-%u", hint);
}

static void on_mutex_acquire(ompt_mutex_t kind, unsigned hint, unsigned impl, ompt_wait_id_t id, const void *code) {
  EXPECT(impl != ompt_mutex_impl_none);
  mutex_event("ask", kind, id, code);
  if (hint) note("hint-%u", hint);
}

static void on_mutex_acquired(ompt_mutex_t kind, ompt_wait_id_t id, const void *code) {
  EXPECT_EQ(id, latest_mutex);
  mutex_event("got", kind, id, code);
}

static void on_mutex_released(ompt_mutex_t kind, ompt_wait_id_t id, const void *code) { mutex_event("left", kind, id, code); }
static void on_lock_destroy(ompt_mutex_t kind, ompt_wait_id_t id, const void *code) { mutex_event("destroy", kind, id, code); }

static void on_nest_lock(ompt_scope_endpoint_t endpoint, ompt_wait_id_t id, const void *code) {
  mutex_event(endpoint == ompt_scope_begin ? "deeper" : "back", ompt_mutex_nest_lock, id, code);
}

static void on_task_create(ompt_data_t *parent, const ompt_frame_t *frame, ompt_data_t *task, int flags, int dependent,
                           const void *code) {
  expect_entered(NULL, parent, code);
  EXPECT(task->value == 0 && frame == task_at(0).frame);
  task->value = get_unique_id();
  ADD(living_tasks, 1);
  note("create%s%s%s%s%s%s", flags & ompt_task_taskwait ? "-taskwait" : "", flags & ompt_task_target ? "-target" : "",
       flags & ompt_task_undeferred ? "-undeferred" : "", flags & ompt_task_untied ? "-untied" : "",
       flags & ompt_task_final ? "-final" : "", dependent ? "-dependent" : "");
}

static void on_task_schedule(ompt_data_t *prior, ompt_task_status_t status, ompt_data_t *next) {
  static const char *const names[] = {[ompt_task_yield] = "yield",         [ompt_task_cancel] = "cancelled",
                                      [ompt_task_detach] = "detached",     [ompt_task_early_fulfill] = "early",
                                      [ompt_task_late_fulfill] = "late", [ompt_taskwait_complete] = "waited"};
  EXPECT(prior->value != 0);
  if (names[status]) note(names[status]);
  if (status == ompt_task_switch || status == ompt_task_yield) {
    EXPECT(next == task_at(0).data && prior == task_at(1).data);
    scope(ompt_scope_begin, "task", next->value);
  } else if (status <= ompt_task_detach) {
    EXPECT(prior == task_at(0).data && next == task_at(1).data);
    scope(ompt_scope_end, "task", prior->value);
  }
  if (status == ompt_task_complete || status == ompt_task_cancel || status == ompt_task_late_fulfill ||
      status == ompt_taskwait_complete)
    prior->value = 0, ADD(living_tasks, -1); // so that any later mention of it is noticed
}

_Thread_local void *latest_variable;

static void on_dependences(ompt_data_t *task, const ompt_dependence_t *list, int count) {
  static const char *const names[] = {"", "in", "out", "inout", "mutexinoutset", "source", "sink", "inoutset",
                                      [ompt_dependence_type_out_all_memory] = "all"};
  EXPECT(task->value != 0);
  for (int i = 0; i < count; i++) {
    ompt_dependence_type_t type = list[i].dependence_type;
    int doacross = type == ompt_dependence_type_source || type == ompt_dependence_type_sink;
    note(doacross ? "%s-%d" : "%s", names[type], (int)list[i].variable.value);
    latest_variable = list[i].variable.ptr;
  }
}

static void on_task_dependence(ompt_data_t *source, ompt_data_t *sink) {
  EXPECT(source->value != 0 && sink->value != 0 && source != sink);
  note("edge");
}

static void on_flush(ompt_data_t *thread, const void *code) {
  expect_entered(NULL, NULL, code);
  EXPECT(thread == ENTRY(get_thread_data)());
  note("flush");
}

static void on_cancel(ompt_data_t *task, int flags, const void *code) {
  if (!(flags & ompt_cancel_discarded_task)) expect_entered(NULL, task, code);
  note("cancel-%x", flags);
}

static void on_error(ompt_severity_t severity, const char *message, size_t length, const void *code) {
  expect_entered(NULL, NULL, code);
  EXPECT_EQ(length, strlen(message));
  note("error-%d:%.50s", severity, message);
}

static int on_control_tool(uint64_t command, uint64_t modifier, void *argument, const void *code) {
  expect_entered(NULL, NULL, code);
  return command * 100 + modifier * 10 + (argument != NULL);
}

#define on_reduction on_sync_region
#define EACH_EVENT(X)                                                                                              \
  X(thread_begin) X(thread_end) X(parallel_begin) X(parallel_end) X(implicit_task) X(work) X(dispatch) X(masked)   \
  X(sync_region) X(sync_region_wait) X(reduction) X(lock_init) X(lock_destroy) X(mutex_acquire) X(mutex_acquired)  \
  X(mutex_released) X(nest_lock) X(task_create) X(task_schedule) X(dependences) X(task_dependence) X(flush)        \
  X(cancel) X(error) X(control_tool)

static int initialize(ompt_function_lookup_t given, int device, ompt_data_t *tool) {
  (void)device, (void)tool;
  lookup = given;
  get_task_info = ENTRY(get_task_info), get_parallel_info = ENTRY(get_parallel_info), get_unique_id = ENTRY(get_unique_id);
#define REGISTER(event) EXPECT(ENTRY(set_callback)(ompt_callback_##event, (ompt_callback_t)on_##event) >= ompt_set_sometimes);
  EACH_EVENT(REGISTER)
#ifdef MORE_EVENTS
  MORE_EVENTS(REGISTER)
#endif
  return 1;
}

static void finalize(ompt_data_t *tool) {
  (void)tool;
  fprintf(stderr, "finalized with %d threads and %d tasks left\n", LOAD(living_threads), LOAD(living_tasks));
}

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  EXPECT(version >= 201611 && runtime[0]);
  static ompt_start_tool_result_t result = {initialize, finalize, {0}};
  return &result;
}
