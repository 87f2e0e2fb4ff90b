// An OMPT tool that only counts events, each thread its own, so that the time is the runtime's.
#include <omp-tools.h>
#include <stddef.h>

// The harness reads the primary thread's count to confirm that the tool was attached.
_Thread_local long counted_events;

// Stands in for callbacks of every signature: it takes no notice of its arguments.
static void count(void) { counted_events++; }

static const ompt_callbacks_t events[] = {
    ompt_callback_thread_begin,   ompt_callback_thread_end,     ompt_callback_parallel_begin,
    ompt_callback_parallel_end,   ompt_callback_implicit_task,  ompt_callback_work,
    ompt_callback_dispatch,       ompt_callback_masked,         ompt_callback_sync_region,
    ompt_callback_sync_region_wait, ompt_callback_reduction,    ompt_callback_mutex_acquire,
    ompt_callback_mutex_acquired, ompt_callback_mutex_released, ompt_callback_task_create,
    ompt_callback_task_schedule,  ompt_callback_dependences,    ompt_callback_task_dependence,
};

static int initialize(ompt_function_lookup_t lookup, int device, ompt_data_t *data) {
  (void)device, (void)data;
  ompt_set_callback_t set_callback = (ompt_set_callback_t)lookup("ompt_set_callback");
  for (size_t i = 0; i < sizeof events / sizeof *events; i++)
    set_callback(events[i], count);
  return 1;
}

static void finalize(ompt_data_t *data) { (void)data; }

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  (void)version, (void)runtime;
  static ompt_start_tool_result_t result = {initialize, finalize, {0}};
  return &result;
}
