/* The OpenMP 5.2 tools interface (OMPT). docs/tools.md says what Weft reports through it.

   The specification fixes every name and value here. Weft has no debugging interface, so the ompd_ types are absent. */
#ifndef WEFT_OMP_TOOLS_H
#define WEFT_OMP_TOOLS_H

/* Some enumerators are wider than ISO C allows. */
#pragma GCC system_header

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What events carry */

typedef union ompt_data_t {
  uint64_t value;
  void *ptr;
} ompt_data_t;

typedef uint64_t ompt_id_t;
typedef uint64_t ompt_wait_id_t;

#define ompt_data_none {0}
#define ompt_id_none 0
#define ompt_wait_id_none 0
#define ompt_mutex_impl_none 0

typedef enum ompt_scope_endpoint_t { ompt_scope_begin = 1, ompt_scope_end, ompt_scope_beginend } ompt_scope_endpoint_t;

typedef enum ompt_frame_flag_t {
  ompt_frame_runtime = 0x00, ompt_frame_application = 0x01,
  ompt_frame_cfa = 0x10, ompt_frame_framepointer = 0x20, ompt_frame_stackaddress = 0x30
} ompt_frame_flag_t;

typedef struct ompt_frame_t {
  ompt_data_t exit_frame, enter_frame;
  int exit_frame_flags, enter_frame_flags;
} ompt_frame_t;

/* Threads and regions */

typedef enum ompt_thread_t {
  ompt_thread_initial = 1, ompt_thread_worker, ompt_thread_other, ompt_thread_unknown
} ompt_thread_t;

typedef enum ompt_parallel_flag_t {
  ompt_parallel_invoker_program = 0x1, ompt_parallel_invoker_runtime = 0x2,
  ompt_parallel_league = 0x40000000, ompt_parallel_team = 0x80000000
} ompt_parallel_flag_t;

typedef void (*ompt_callback_thread_begin_t)(ompt_thread_t thread_type, ompt_data_t *thread_data);
typedef void (*ompt_callback_thread_end_t)(ompt_data_t *thread_data);
typedef void (*ompt_callback_parallel_begin_t)(ompt_data_t *encountering_task_data,
    const ompt_frame_t *encountering_task_frame, ompt_data_t *parallel_data, unsigned int requested_parallelism,
    int flags, const void *codeptr_ra);
typedef void (*ompt_callback_parallel_end_t)(ompt_data_t *parallel_data, ompt_data_t *encountering_task_data,
    int flags, const void *codeptr_ra);
typedef void (*ompt_callback_implicit_task_t)(ompt_scope_endpoint_t endpoint, ompt_data_t *parallel_data,
    ompt_data_t *task_data, unsigned int actual_parallelism, unsigned int index, int flags);

/* Worksharing */

typedef enum ompt_work_t {
  ompt_work_loop = 1, ompt_work_sections, ompt_work_single_executor, ompt_work_single_other, ompt_work_workshare,
  ompt_work_distribute, ompt_work_taskloop, ompt_work_scope,
  ompt_work_loop_static = 10, ompt_work_loop_dynamic, ompt_work_loop_guided, ompt_work_loop_other
} ompt_work_t;

typedef enum ompt_dispatch_t {
  ompt_dispatch_iteration = 1, ompt_dispatch_section, ompt_dispatch_ws_loop_chunk, ompt_dispatch_taskloop_chunk,
  ompt_dispatch_distribute_chunk
} ompt_dispatch_t;

typedef struct ompt_dispatch_chunk_t {
  uint64_t start, iterations;
} ompt_dispatch_chunk_t;

typedef void (*ompt_callback_work_t)(ompt_work_t work_type, ompt_scope_endpoint_t endpoint, ompt_data_t *parallel_data,
    ompt_data_t *task_data, uint64_t count, const void *codeptr_ra);
typedef void (*ompt_callback_dispatch_t)(ompt_data_t *parallel_data, ompt_data_t *task_data, ompt_dispatch_t kind,
    ompt_data_t instance);
typedef void (*ompt_callback_masked_t)(ompt_scope_endpoint_t endpoint, ompt_data_t *parallel_data,
    ompt_data_t *task_data, const void *codeptr_ra);
typedef ompt_callback_masked_t ompt_callback_master_t;

/* Tasks */

typedef enum ompt_task_flag_t {
  ompt_task_initial = 0x1, ompt_task_implicit = 0x2, ompt_task_explicit = 0x4, ompt_task_target = 0x8,
  ompt_task_taskwait = 0x10,
  ompt_task_undeferred = 0x08000000, ompt_task_untied = 0x10000000, ompt_task_final = 0x20000000,
  ompt_task_mergeable = 0x40000000, ompt_task_merged = 0x80000000
} ompt_task_flag_t;

typedef enum ompt_task_status_t {
  ompt_task_complete = 1, ompt_task_yield, ompt_task_cancel, ompt_task_detach, ompt_task_early_fulfill,
  ompt_task_late_fulfill, ompt_task_switch, ompt_taskwait_complete
} ompt_task_status_t;

typedef enum ompt_dependence_type_t {
  ompt_dependence_type_in = 1, ompt_dependence_type_out, ompt_dependence_type_inout,
  ompt_dependence_type_mutexinoutset, ompt_dependence_type_source, ompt_dependence_type_sink,
  ompt_dependence_type_inoutset,
  ompt_dependence_type_out_all_memory = 34, ompt_dependence_type_inout_all_memory
} ompt_dependence_type_t;

typedef struct ompt_dependence_t {
  ompt_data_t variable;
  ompt_dependence_type_t dependence_type;
} ompt_dependence_t;

typedef void (*ompt_callback_task_create_t)(ompt_data_t *encountering_task_data,
    const ompt_frame_t *encountering_task_frame, ompt_data_t *new_task_data, int flags, int has_dependences,
    const void *codeptr_ra);
typedef void (*ompt_callback_task_schedule_t)(ompt_data_t *prior_task_data, ompt_task_status_t prior_task_status,
    ompt_data_t *next_task_data);
typedef void (*ompt_callback_dependences_t)(ompt_data_t *task_data, const ompt_dependence_t *deps, int ndeps);
typedef void (*ompt_callback_task_dependence_t)(ompt_data_t *src_task_data, ompt_data_t *sink_task_data);

/* Synchronisation */

typedef enum ompt_sync_region_t {
  ompt_sync_region_barrier = 1, ompt_sync_region_barrier_implicit, /* both deprecated */
  ompt_sync_region_barrier_explicit, ompt_sync_region_barrier_implementation, ompt_sync_region_taskwait,
  ompt_sync_region_taskgroup, ompt_sync_region_reduction, ompt_sync_region_barrier_implicit_workshare,
  ompt_sync_region_barrier_implicit_parallel, ompt_sync_region_barrier_teams
} ompt_sync_region_t;

typedef enum ompt_mutex_t {
  ompt_mutex_lock = 1, ompt_mutex_test_lock, ompt_mutex_nest_lock, ompt_mutex_test_nest_lock, ompt_mutex_critical,
  ompt_mutex_atomic, ompt_mutex_ordered
} ompt_mutex_t;

typedef void (*ompt_callback_sync_region_t)(ompt_sync_region_t kind, ompt_scope_endpoint_t endpoint,
    ompt_data_t *parallel_data, ompt_data_t *task_data, const void *codeptr_ra);
typedef void (*ompt_callback_mutex_acquire_t)(ompt_mutex_t kind, unsigned int hint, unsigned int impl,
    ompt_wait_id_t wait_id, const void *codeptr_ra);
typedef void (*ompt_callback_mutex_t)(ompt_mutex_t kind, ompt_wait_id_t wait_id, const void *codeptr_ra);
typedef void (*ompt_callback_nest_lock_t)(ompt_scope_endpoint_t endpoint, ompt_wait_id_t wait_id,
    const void *codeptr_ra);
typedef void (*ompt_callback_flush_t)(ompt_data_t *thread_data, const void *codeptr_ra);

/* Cancellation, errors and control */

typedef enum ompt_cancel_flag_t {
  ompt_cancel_parallel = 0x01, ompt_cancel_sections = 0x02, ompt_cancel_loop = 0x04, ompt_cancel_taskgroup = 0x08,
  ompt_cancel_activated = 0x10, ompt_cancel_detected = 0x20, ompt_cancel_discarded_task = 0x40
} ompt_cancel_flag_t;

typedef enum ompt_severity_t { ompt_warning = 1, ompt_fatal } ompt_severity_t;

typedef void (*ompt_callback_cancel_t)(ompt_data_t *task_data, int flags, const void *codeptr_ra);
typedef void (*ompt_callback_error_t)(ompt_severity_t severity, const char *message, size_t length,
    const void *codeptr_ra);
typedef int (*ompt_callback_control_tool_t)(uint64_t command, uint64_t modifier, void *arg, const void *codeptr_ra);

/* Starting a tool */

typedef void (*ompt_interface_fn_t)(void);
typedef ompt_interface_fn_t (*ompt_function_lookup_t)(const char *interface_function_name);
typedef int (*ompt_initialize_t)(ompt_function_lookup_t lookup, int initial_device_num, ompt_data_t *tool_data);
typedef void (*ompt_finalize_t)(ompt_data_t *tool_data);

typedef struct ompt_start_tool_result_t {
  ompt_initialize_t initialize;
  ompt_finalize_t finalize;
  ompt_data_t tool_data;
} ompt_start_tool_result_t;

/* A tool defines this. The attribute keeps the definition visible under -fvisibility=hidden. */
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((__visibility__("default")))
#endif
ompt_start_tool_result_t *ompt_start_tool(unsigned int omp_version, const char *runtime_version);

typedef enum ompt_callbacks_t {
  ompt_callback_thread_begin = 1, ompt_callback_thread_end,
  ompt_callback_parallel_begin = 3, ompt_callback_parallel_end,
  ompt_callback_task_create = 5, ompt_callback_task_schedule, ompt_callback_implicit_task,
  ompt_callback_target = 8, ompt_callback_target_data_op, ompt_callback_target_submit,
  ompt_callback_control_tool = 11,
  ompt_callback_device_initialize = 12, ompt_callback_device_finalize, ompt_callback_device_load,
  ompt_callback_device_unload,
  ompt_callback_sync_region_wait = 16, ompt_callback_mutex_released,
  ompt_callback_dependences = 18, ompt_callback_task_dependence,
  ompt_callback_work = 20, ompt_callback_masked, ompt_callback_master = ompt_callback_masked,
  ompt_callback_target_map = 22, ompt_callback_sync_region,
  ompt_callback_lock_init = 24, ompt_callback_lock_destroy, ompt_callback_mutex_acquire, ompt_callback_mutex_acquired,
  ompt_callback_nest_lock,
  ompt_callback_flush = 29, ompt_callback_cancel, ompt_callback_reduction, ompt_callback_dispatch,
  ompt_callback_target_emi = 33, ompt_callback_target_data_op_emi, ompt_callback_target_submit_emi,
  ompt_callback_target_map_emi,
  ompt_callback_error = 37
} ompt_callbacks_t;

typedef enum ompt_set_result_t {
  ompt_set_error, ompt_set_never, ompt_set_impossible, ompt_set_sometimes, ompt_set_sometimes_paired, ompt_set_always
} ompt_set_result_t;

/* The entry points that a tool looks up, each by its type's name without the _t */

typedef enum ompt_state_t {
  ompt_state_work_serial = 0x000, ompt_state_work_parallel, ompt_state_work_reduction,
  ompt_state_wait_barrier = 0x010, ompt_state_wait_barrier_implicit_parallel,
  ompt_state_wait_barrier_implicit_workshare, ompt_state_wait_barrier_implicit, ompt_state_wait_barrier_explicit,
  ompt_state_wait_barrier_implementation, ompt_state_wait_barrier_teams,
  ompt_state_wait_taskwait = 0x020, ompt_state_wait_taskgroup,
  ompt_state_wait_mutex = 0x040, ompt_state_wait_lock, ompt_state_wait_critical, ompt_state_wait_atomic,
  ompt_state_wait_ordered,
  ompt_state_wait_target = 0x080, ompt_state_wait_target_map, ompt_state_wait_target_update,
  ompt_state_idle = 0x100, ompt_state_overhead, ompt_state_undefined
} ompt_state_t;

typedef void (*ompt_callback_t)(void);

typedef ompt_set_result_t (*ompt_set_callback_t)(ompt_callbacks_t event, ompt_callback_t callback);
typedef int (*ompt_get_callback_t)(ompt_callbacks_t event, ompt_callback_t *callback);
typedef int (*ompt_enumerate_states_t)(int current_state, int *next_state, const char **next_state_name);
typedef int (*ompt_enumerate_mutex_impls_t)(int current_impl, int *next_impl, const char **next_impl_name);
typedef ompt_data_t *(*ompt_get_thread_data_t)(void);
typedef int (*ompt_get_state_t)(ompt_wait_id_t *wait_id);
typedef int (*ompt_get_parallel_info_t)(int ancestor_level, ompt_data_t **parallel_data, int *team_size);
typedef int (*ompt_get_task_info_t)(int ancestor_level, int *flags, ompt_data_t **task_data, ompt_frame_t **task_frame,
    ompt_data_t **parallel_data, int *thread_num);
typedef int (*ompt_get_task_memory_t)(void **addr, size_t *size, int block);
typedef int (*ompt_get_num_procs_t)(void);
typedef int (*ompt_get_proc_id_t)(void);
typedef int (*ompt_get_num_places_t)(void);
typedef int (*ompt_get_place_proc_ids_t)(int place_num, int ids_size, int *ids);
typedef int (*ompt_get_place_num_t)(void);
typedef int (*ompt_get_partition_place_nums_t)(int place_nums_size, int *place_nums);
typedef int (*ompt_get_num_devices_t)(void);
typedef int (*ompt_get_target_info_t)(uint64_t *device_num, ompt_id_t *target_id, ompt_id_t *host_op_id);
typedef uint64_t (*ompt_get_unique_id_t)(void);
typedef void (*ompt_finalize_tool_t)(void);

/* Devices, whose events an offload library raises */

typedef void ompt_device_t;

typedef enum ompt_target_t {
  ompt_target = 1, ompt_target_enter_data, ompt_target_exit_data, ompt_target_update,
  ompt_target_nowait = 9, ompt_target_enter_data_nowait, ompt_target_exit_data_nowait, ompt_target_update_nowait
} ompt_target_t;

typedef enum ompt_target_data_op_t {
  ompt_target_data_alloc = 1, ompt_target_data_transfer_to_device, ompt_target_data_transfer_from_device,
  ompt_target_data_delete, ompt_target_data_associate, ompt_target_data_disassociate,
  ompt_target_data_alloc_async = 17, ompt_target_data_transfer_to_device_async,
  ompt_target_data_transfer_from_device_async, ompt_target_data_delete_async
} ompt_target_data_op_t;

typedef enum ompt_target_map_flag_t {
  ompt_target_map_flag_to = 0x01, ompt_target_map_flag_from = 0x02, ompt_target_map_flag_alloc = 0x04,
  ompt_target_map_flag_release = 0x08, ompt_target_map_flag_delete = 0x10, ompt_target_map_flag_implicit = 0x20
} ompt_target_map_flag_t;

typedef void (*ompt_callback_device_initialize_t)(int device_num, const char *type, ompt_device_t *device,
    ompt_function_lookup_t lookup, const char *documentation);
typedef void (*ompt_callback_device_finalize_t)(int device_num);
typedef void (*ompt_callback_device_load_t)(int device_num, const char *filename, int64_t offset_in_file,
    void *vma_in_file, size_t bytes, void *host_addr, void *device_addr, uint64_t module_id);
typedef void (*ompt_callback_device_unload_t)(int device_num, uint64_t module_id);

typedef void (*ompt_callback_target_t)(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device_num,
    ompt_data_t *task_data, ompt_id_t target_id, const void *codeptr_ra);
typedef void (*ompt_callback_target_data_op_t)(ompt_id_t target_id, ompt_id_t host_op_id, ompt_target_data_op_t optype,
    void *src_addr, int src_device_num, void *dest_addr, int dest_device_num, size_t bytes, const void *codeptr_ra);
typedef void (*ompt_callback_target_map_t)(ompt_id_t target_id, unsigned int nitems, void **host_addr,
    void **device_addr, size_t *bytes, unsigned int *mapping_flags, const void *codeptr_ra);
typedef void (*ompt_callback_target_submit_t)(ompt_id_t target_id, ompt_id_t host_op_id,
    unsigned int requested_num_teams);

typedef void (*ompt_callback_target_emi_t)(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device_num,
    ompt_data_t *task_data, ompt_data_t *target_task_data, ompt_data_t *target_data, const void *codeptr_ra);
typedef void (*ompt_callback_target_data_op_emi_t)(ompt_scope_endpoint_t endpoint, ompt_data_t *target_task_data,
    ompt_data_t *target_data, ompt_id_t *host_op_id, ompt_target_data_op_t optype, void *src_addr, int src_device_num,
    void *dest_addr, int dest_device_num, size_t bytes, const void *codeptr_ra);
typedef void (*ompt_callback_target_map_emi_t)(ompt_data_t *target_data, unsigned int nitems, void **host_addr,
    void **device_addr, size_t *bytes, unsigned int *mapping_flags, const void *codeptr_ra);
typedef void (*ompt_callback_target_submit_emi_t)(ompt_scope_endpoint_t endpoint, ompt_data_t *target_data,
    ompt_id_t *host_op_id, unsigned int requested_num_teams);

/* Tracing on a device. Its entry points come from the lookup function that device_initialize passes. */

typedef void ompt_buffer_t;
typedef uint64_t ompt_buffer_cursor_t;
typedef uint64_t ompt_device_time_t;
typedef uint64_t ompt_hwid_t;

#define ompt_time_none 0
#define ompt_hwid_none 0
#define ompt_addr_none ~0

typedef enum ompt_record_t { ompt_record_ompt = 1, ompt_record_native, ompt_record_invalid } ompt_record_t;
typedef enum ompt_record_native_t { ompt_record_native_info = 1, ompt_record_native_event } ompt_record_native_t;

typedef enum ompt_native_mon_flag_t {
  ompt_native_data_motion_explicit = 0x01, ompt_native_data_motion_implicit = 0x02,
  ompt_native_kernel_invocation = 0x04, ompt_native_kernel_execution = 0x08, ompt_native_driver = 0x10,
  ompt_native_runtime = 0x20, ompt_native_overhead = 0x40, ompt_native_idleness = 0x80
} ompt_native_mon_flag_t;

#define WEFT_RECORD(name, ...) typedef struct ompt_record_##name##_t { __VA_ARGS__; } ompt_record_##name##_t
WEFT_RECORD(abstract, ompt_record_native_t rclass; const char *type; ompt_device_time_t start_time, end_time;
    ompt_hwid_t hwid);
WEFT_RECORD(thread_begin, ompt_thread_t thread_type);
WEFT_RECORD(parallel_begin, ompt_id_t encountering_task_id, parallel_id; unsigned int requested_parallelism; int flags;
    const void *codeptr_ra);
WEFT_RECORD(parallel_end, ompt_id_t parallel_id, encountering_task_id; int flags; const void *codeptr_ra);
WEFT_RECORD(work, ompt_work_t work_type; ompt_scope_endpoint_t endpoint; ompt_id_t parallel_id, task_id; uint64_t count;
    const void *codeptr_ra);
WEFT_RECORD(dispatch, ompt_id_t parallel_id, task_id; ompt_dispatch_t kind; ompt_data_t instance);
WEFT_RECORD(task_create, ompt_id_t encountering_task_id, new_task_id; int flags, has_dependences;
    const void *codeptr_ra);
WEFT_RECORD(dependences, ompt_id_t task_id; ompt_dependence_t dep; int ndeps);
WEFT_RECORD(task_dependence, ompt_id_t src_task_id, sink_task_id);
WEFT_RECORD(task_schedule, ompt_id_t prior_task_id; ompt_task_status_t prior_task_status; ompt_id_t next_task_id);
WEFT_RECORD(implicit_task, ompt_scope_endpoint_t endpoint; ompt_id_t parallel_id, task_id;
    unsigned int actual_parallelism, index; int flags);
WEFT_RECORD(masked, ompt_scope_endpoint_t endpoint; ompt_id_t parallel_id, task_id; const void *codeptr_ra);
WEFT_RECORD(sync_region, ompt_sync_region_t kind; ompt_scope_endpoint_t endpoint; ompt_id_t parallel_id, task_id;
    const void *codeptr_ra);
WEFT_RECORD(mutex_acquire, ompt_mutex_t kind; unsigned int hint, impl; ompt_wait_id_t wait_id; const void *codeptr_ra);
WEFT_RECORD(mutex, ompt_mutex_t kind; ompt_wait_id_t wait_id; const void *codeptr_ra);
WEFT_RECORD(nest_lock, ompt_scope_endpoint_t endpoint; ompt_wait_id_t wait_id; const void *codeptr_ra);
WEFT_RECORD(flush, const void *codeptr_ra);
WEFT_RECORD(cancel, ompt_id_t task_id; int flags; const void *codeptr_ra);
WEFT_RECORD(target, ompt_target_t kind; ompt_scope_endpoint_t endpoint; int device_num; ompt_id_t task_id, target_id;
    const void *codeptr_ra);
WEFT_RECORD(target_data_op, ompt_id_t host_op_id; ompt_target_data_op_t optype; void *src_addr; int src_device_num;
    void *dest_addr; int dest_device_num; size_t bytes; ompt_device_time_t end_time; const void *codeptr_ra);
WEFT_RECORD(target_map, ompt_id_t target_id; unsigned int nitems; void **host_addr, **device_addr; size_t *bytes;
    unsigned int *mapping_flags; const void *codeptr_ra);
WEFT_RECORD(target_kernel, ompt_id_t host_op_id; unsigned int requested_num_teams, granted_num_teams;
    ompt_device_time_t end_time);
WEFT_RECORD(control_tool, uint64_t command, modifier; const void *codeptr_ra);
WEFT_RECORD(error, ompt_severity_t severity; const char *message; size_t length; const void *codeptr_ra);
#undef WEFT_RECORD

typedef struct ompt_record_ompt_t {
  ompt_callbacks_t type;
  ompt_device_time_t time;
  ompt_id_t thread_id, target_id;
  union {
    ompt_record_thread_begin_t thread_begin;
    ompt_record_parallel_begin_t parallel_begin;
    ompt_record_parallel_end_t parallel_end;
    ompt_record_work_t work;
    ompt_record_dispatch_t dispatch;
    ompt_record_task_create_t task_create;
    ompt_record_dependences_t dependences;
    ompt_record_task_dependence_t task_dependence;
    ompt_record_task_schedule_t task_schedule;
    ompt_record_implicit_task_t implicit_task;
    ompt_record_masked_t masked;
    ompt_record_sync_region_t sync_region;
    ompt_record_mutex_acquire_t mutex_acquire;
    ompt_record_mutex_t mutex;
    ompt_record_nest_lock_t nest_lock;
    ompt_record_flush_t flush;
    ompt_record_cancel_t cancel;
    ompt_record_target_t target;
    ompt_record_target_data_op_t target_data_op;
    ompt_record_target_map_t target_map;
    ompt_record_target_kernel_t target_kernel;
    ompt_record_control_tool_t control_tool;
    ompt_record_error_t error;
  } record;
} ompt_record_ompt_t;

typedef void (*ompt_callback_buffer_request_t)(int device_num, ompt_buffer_t **buffer, size_t *bytes);
typedef void (*ompt_callback_buffer_complete_t)(int device_num, ompt_buffer_t *buffer, size_t bytes,
    ompt_buffer_cursor_t begin, int buffer_owned);

typedef int (*ompt_get_device_num_procs_t)(ompt_device_t *device);
typedef ompt_device_time_t (*ompt_get_device_time_t)(ompt_device_t *device);
typedef double (*ompt_translate_time_t)(ompt_device_t *device, ompt_device_time_t time);
typedef ompt_set_result_t (*ompt_set_trace_ompt_t)(ompt_device_t *device, unsigned int enable, unsigned int etype);
typedef ompt_set_result_t (*ompt_set_trace_native_t)(ompt_device_t *device, int enable, int flags);
typedef int (*ompt_start_trace_t)(ompt_device_t *device, ompt_callback_buffer_request_t request,
    ompt_callback_buffer_complete_t complete);
typedef int (*ompt_pause_trace_t)(ompt_device_t *device, int begin_pause);
typedef int (*ompt_flush_trace_t)(ompt_device_t *device);
typedef int (*ompt_stop_trace_t)(ompt_device_t *device);
typedef int (*ompt_advance_buffer_cursor_t)(ompt_device_t *device, ompt_buffer_t *buffer, size_t size,
    ompt_buffer_cursor_t current, ompt_buffer_cursor_t *next);
typedef ompt_record_t (*ompt_get_record_type_t)(ompt_buffer_t *buffer, ompt_buffer_cursor_t current);
typedef ompt_record_ompt_t *(*ompt_get_record_ompt_t)(ompt_buffer_t *buffer, ompt_buffer_cursor_t current);
typedef void *(*ompt_get_record_native_t)(ompt_buffer_t *buffer, ompt_buffer_cursor_t current, ompt_id_t *host_op_id);
typedef ompt_record_abstract_t *(*ompt_get_record_abstract_t)(void *native_record);

#ifdef __cplusplus
}
#endif

#endif
