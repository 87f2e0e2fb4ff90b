/* The OpenMP API for C and C++, as Weft provides it.

   Where GCC's and Clang's own headers differ in a size or a value, this one follows the compiler in use,
   so objects built with either header can be linked together. */
#ifndef WEFT_OMP_H
#define WEFT_OMP_H

/* Some enumerators are wider than ISO C allows. */
#pragma GCC system_header

#include <stddef.h>
#include <stdint.h>

#ifdef __clang__
/* Programs written for Clang's header count on these. */
#if __has_include(<stdlib.h>)
#include <stdlib.h>
#endif
#define KMP_VERSION_MAJOR 5
#define KMP_VERSION_MINOR 0
#define KMP_VERSION_BUILD 20140926
#define WEFT_BY_COMPILER(gcc, clang) clang
#else
#define WEFT_BY_COMPILER(gcc, clang) gcc
#endif

#define WEFT_API extern __attribute__((__nothrow__))

#ifdef __cplusplus
#define WEFT_DEFAULT(value) = value
extern "C" {
#else
#define WEFT_DEFAULT(value)
#endif

/* The compilers require handles to be enumerations of a pointer's width, with these tags. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define WEFT_HANDLE(tag) enum tag : omp_uintptr_t
#else
#define WEFT_HANDLE(tag) enum tag
#endif

typedef intptr_t omp_intptr_t;
typedef uintptr_t omp_uintptr_t;

/* Thread teams */

typedef enum omp_sched_t {
  omp_sched_static = 1,
  omp_sched_dynamic = 2,
  omp_sched_guided = 3,
  omp_sched_auto = 4,
  omp_sched_monotonic = 0x80000000U
} omp_sched_t;

WEFT_API void omp_set_num_threads(int);
WEFT_API int omp_get_num_threads(void);
WEFT_API int omp_get_max_threads(void);
WEFT_API int omp_get_thread_num(void);
WEFT_API int omp_in_parallel(void);
WEFT_API void omp_set_dynamic(int);
WEFT_API int omp_get_dynamic(void);
WEFT_API int omp_get_cancellation(void);
WEFT_API void omp_set_nested(int);
WEFT_API int omp_get_nested(void);
WEFT_API void omp_set_schedule(omp_sched_t, int);
WEFT_API void omp_get_schedule(omp_sched_t *, int *);
WEFT_API int omp_get_thread_limit(void);
WEFT_API int omp_get_supported_active_levels(void);
WEFT_API void omp_set_max_active_levels(int);
WEFT_API int omp_get_max_active_levels(void);
WEFT_API int omp_get_level(void);
WEFT_API int omp_get_ancestor_thread_num(int);
WEFT_API int omp_get_team_size(int);
WEFT_API int omp_get_active_level(void);

/* Thread affinity */

typedef enum omp_proc_bind_t {
  omp_proc_bind_false = 0,
  omp_proc_bind_true = 1,
  omp_proc_bind_primary = 2,
  omp_proc_bind_master = omp_proc_bind_primary,
  omp_proc_bind_close = 3,
  omp_proc_bind_spread = 4
} omp_proc_bind_t;

#ifdef __clang__
/* In LLVM's runtime the plain names are the Fortran routines. */
#define omp_set_affinity_format ompc_set_affinity_format
#define omp_get_affinity_format ompc_get_affinity_format
#define omp_display_affinity ompc_display_affinity
#define omp_capture_affinity ompc_capture_affinity
#endif

WEFT_API omp_proc_bind_t omp_get_proc_bind(void);
WEFT_API int omp_get_num_places(void);
WEFT_API int omp_get_place_num_procs(int);
WEFT_API void omp_get_place_proc_ids(int, int *);
WEFT_API int omp_get_place_num(void);
WEFT_API int omp_get_partition_num_places(void);
WEFT_API void omp_get_partition_place_nums(int *);
WEFT_API void omp_set_affinity_format(const char *);
WEFT_API size_t omp_get_affinity_format(char *, size_t);
WEFT_API void omp_display_affinity(const char *);
WEFT_API size_t omp_capture_affinity(char *, size_t, const char *);

/* Teams regions */

WEFT_API int omp_get_num_teams(void);
WEFT_API int omp_get_team_num(void);
WEFT_API void omp_set_num_teams(int);
WEFT_API int omp_get_max_teams(void);
WEFT_API void omp_set_teams_thread_limit(int);
WEFT_API int omp_get_teams_thread_limit(void);

/* Tasks */

#ifdef __clang__
typedef void *omp_depend_t;
#else
typedef struct omp_depend_t {
  void *weft_private[2];
} omp_depend_t;
#endif

typedef WEFT_HANDLE(omp_event_handle_t) { weft_event_handle_max = __UINTPTR_MAX__ } omp_event_handle_t;

WEFT_API int omp_get_max_task_priority(void);
WEFT_API int omp_in_explicit_task(void);
WEFT_API int omp_in_final(void);
WEFT_API void omp_fulfill_event(omp_event_handle_t);

/* Locks */

typedef struct omp_lock_t {
#if defined(__clang__) || defined(_WIN32)
  void *weft_private;
#else
  int32_t weft_private;
#endif
} omp_lock_t;

typedef struct omp_nest_lock_t {
#ifdef _WIN32
  void *weft_private[WEFT_BY_COMPILER(3, 1)];
#else
  void *weft_private[WEFT_BY_COMPILER(2, 1)];
#endif
} omp_nest_lock_t;

typedef enum omp_sync_hint_t {
  omp_sync_hint_none = 0,
  omp_sync_hint_uncontended = 1,
  omp_sync_hint_contended = 2,
  omp_sync_hint_nonspeculative = 4,
  omp_sync_hint_speculative = 8,
  omp_lock_hint_none = omp_sync_hint_none,
  omp_lock_hint_uncontended = omp_sync_hint_uncontended,
  omp_lock_hint_contended = omp_sync_hint_contended,
  omp_lock_hint_nonspeculative = omp_sync_hint_nonspeculative,
  omp_lock_hint_speculative = omp_sync_hint_speculative,
  kmp_lock_hint_hle = 0x10000,
  kmp_lock_hint_rtm = 0x20000,
  kmp_lock_hint_adaptive = 0x40000
} omp_sync_hint_t;

typedef omp_sync_hint_t omp_lock_hint_t;

WEFT_API void omp_init_lock(omp_lock_t *);
WEFT_API void omp_init_lock_with_hint(omp_lock_t *, omp_sync_hint_t);
WEFT_API void omp_destroy_lock(omp_lock_t *);
WEFT_API void omp_set_lock(omp_lock_t *);
WEFT_API void omp_unset_lock(omp_lock_t *);
WEFT_API int omp_test_lock(omp_lock_t *);
WEFT_API void omp_init_nest_lock(omp_nest_lock_t *);
WEFT_API void omp_init_nest_lock_with_hint(omp_nest_lock_t *, omp_sync_hint_t);
WEFT_API void omp_destroy_nest_lock(omp_nest_lock_t *);
WEFT_API void omp_set_nest_lock(omp_nest_lock_t *);
WEFT_API void omp_unset_nest_lock(omp_nest_lock_t *);
WEFT_API int omp_test_nest_lock(omp_nest_lock_t *);

/* Timing */

WEFT_API double omp_get_wtime(void);
WEFT_API double omp_get_wtick(void);

/* Giving up resources, tool control and the environment */

typedef enum omp_pause_resource_t {
  omp_pause_resume = 0,
  omp_pause_soft = 1,
  omp_pause_hard = 2,
  omp_pause_stop_tool = 3
} omp_pause_resource_t;

typedef enum omp_control_tool_t {
  omp_control_tool_start = 1,
  omp_control_tool_pause = 2,
  omp_control_tool_flush = 3,
  omp_control_tool_end = 4
} omp_control_tool_t;

typedef enum omp_control_tool_result_t {
  omp_control_tool_notool = -2,
  omp_control_tool_nocallback = -1,
  omp_control_tool_success = 0,
  omp_control_tool_ignored = 1
} omp_control_tool_result_t;

WEFT_API int omp_pause_resource(omp_pause_resource_t, int);
WEFT_API int omp_pause_resource_all(omp_pause_resource_t);
WEFT_API int omp_control_tool(int, int, void *);
WEFT_API void omp_display_env(int);

/* Devices */

enum { omp_initial_device = -1, omp_invalid_device = -4 };

WEFT_API int omp_get_num_procs(void);
WEFT_API void omp_set_default_device(int);
WEFT_API int omp_get_default_device(void);
WEFT_API int omp_get_num_devices(void);
WEFT_API int omp_get_device_num(void);
WEFT_API int omp_is_initial_device(void);
WEFT_API int omp_get_initial_device(void);
WEFT_API int omp_get_device_from_uid(const char *);
WEFT_API const char *omp_get_uid_from_device(int);

/* Clang's code for a device that is a CPU calls this same library, which cannot tell it from the host's. */
#if defined(__clang__) && defined(_OPENMP) && _OPENMP >= 201811
#pragma omp begin declare variant match(device = {kind(nohost)})
static __inline__ int omp_is_initial_device(void) { return 0; }
#pragma omp end declare variant
#endif

/* Device memory. A copy takes the destination, the source, the size or shape, the two offsets, and the two devices. */

WEFT_API void *omp_target_alloc(size_t, int);
WEFT_API void omp_target_free(void *, int);
WEFT_API int omp_target_is_present(const void *, int);
WEFT_API int omp_target_is_accessible(const void *, size_t, int);
WEFT_API int omp_target_memcpy(void *, const void *, size_t, size_t, size_t, int, int);
WEFT_API int omp_target_memcpy_async(void *, const void *, size_t, size_t, size_t, int, int, int,
                                     omp_depend_t * WEFT_DEFAULT(0));
WEFT_API int omp_target_memcpy_rect(void *, const void *, size_t, int, const size_t *, const size_t *, const size_t *,
                                    const size_t *, const size_t *, int, int);
WEFT_API int omp_target_memcpy_rect_async(void *, const void *, size_t, int, const size_t *, const size_t *,
                                          const size_t *, const size_t *, const size_t *, int, int, int,
                                          omp_depend_t * WEFT_DEFAULT(0));
WEFT_API void *omp_target_memset(void *, int, size_t, int);
WEFT_API void *omp_target_memset_async(void *, int, size_t, int, int, omp_depend_t * WEFT_DEFAULT(0));
WEFT_API int omp_target_associate_ptr(const void *, const void *, size_t, size_t, int);
WEFT_API int omp_target_disassociate_ptr(const void *, int);
WEFT_API void *omp_get_mapped_ptr(const void *, int);

/* Interoperability */

#ifdef __clang__
typedef void *omp_interop_t;
#define omp_interop_none 0
#else
typedef WEFT_HANDLE(omp_interop_t) { omp_interop_none = 0, weft_interop_max = __UINTPTR_MAX__ } omp_interop_t;
#endif

typedef enum WEFT_BY_COMPILER(omp_interop_property_t, omp_interop_property) {
  omp_ipr_fr_id = -1,
  omp_ipr_fr_name = -2,
  omp_ipr_vendor = -3,
  omp_ipr_vendor_name = -4,
  omp_ipr_device_num = -5,
  omp_ipr_platform = -6,
  omp_ipr_device = -7,
  omp_ipr_device_context = -8,
  omp_ipr_targetsync = -9,
  omp_ipr_first = omp_ipr_targetsync
} omp_interop_property_t;

typedef enum WEFT_BY_COMPILER(omp_interop_rc_t, omp_interop_rc) {
  omp_irc_no_value = 1,
  omp_irc_success = 0,
  omp_irc_empty = -1,
  omp_irc_out_of_range = -2,
  omp_irc_type_int = -3,
  omp_irc_type_ptr = -4,
  omp_irc_type_str = -5,
  omp_irc_other = -6
} omp_interop_rc_t;

typedef enum WEFT_BY_COMPILER(omp_interop_fr_t, omp_interop_fr) {
  omp_ifr_cuda = 1,
  omp_ifr_cuda_driver = 2,
  omp_ifr_opencl = 3,
  omp_ifr_sycl = 4,
  omp_ifr_hip = 5,
  omp_ifr_level_zero = 6,
  omp_ifr_hsa = 7,
  omp_ifr_last = omp_ifr_hsa
} omp_interop_fr_t;

/* OpenMP 5.2 and Clang pass the return code as an int, and 6.0 and GCC as an omp_interop_rc_t. C accepts either. */
#define WEFT_RETURN_CODE WEFT_BY_COMPILER(omp_interop_rc_t, int) * WEFT_DEFAULT(0)

WEFT_API int omp_get_num_interop_properties(const omp_interop_t);
WEFT_API omp_intptr_t omp_get_interop_int(const omp_interop_t, omp_interop_property_t, WEFT_RETURN_CODE);
WEFT_API void *omp_get_interop_ptr(const omp_interop_t, omp_interop_property_t, WEFT_RETURN_CODE);
WEFT_API const char *omp_get_interop_str(const omp_interop_t, omp_interop_property_t, WEFT_RETURN_CODE);
WEFT_API const char *omp_get_interop_name(const omp_interop_t, omp_interop_property_t);
WEFT_API const char *omp_get_interop_type_desc(const omp_interop_t, omp_interop_property_t);
WEFT_API const char *omp_get_interop_rc_desc(const omp_interop_t, omp_interop_rc_t);

/* Memory management */

typedef WEFT_HANDLE(omp_memspace_handle_t) {
  omp_null_mem_space = 0,
  omp_default_mem_space = WEFT_BY_COMPILER(0, 99),
  omp_large_cap_mem_space = 1,
  omp_const_mem_space = 2,
  omp_high_bw_mem_space = 3,
  omp_low_lat_mem_space = 4,
  omp_cgroup_mem_space = 5,
  llvm_omp_target_host_mem_space = 100,
  llvm_omp_target_shared_mem_space = 101,
  llvm_omp_target_device_mem_space = 102,
  ompx_gnu_managed_mem_space = 200,
  weft_memspace_handle_max = __UINTPTR_MAX__
} omp_memspace_handle_t;

typedef WEFT_HANDLE(omp_allocator_handle_t) {
  omp_null_allocator = 0,
  omp_default_mem_alloc = 1,
  omp_large_cap_mem_alloc = 2,
  omp_const_mem_alloc = 3,
  omp_high_bw_mem_alloc = 4,
  omp_low_lat_mem_alloc = 5,
  omp_cgroup_mem_alloc = 6,
  omp_pteam_mem_alloc = 7,
  omp_thread_mem_alloc = 8,
  llvm_omp_target_host_mem_alloc = 100,
  llvm_omp_target_shared_mem_alloc = 101,
  llvm_omp_target_device_mem_alloc = 102,
  ompx_gnu_pinned_mem_alloc = 200,
  ompx_gnu_managed_mem_alloc = 201,
  weft_allocator_handle_max = __UINTPTR_MAX__
} omp_allocator_handle_t;

typedef enum omp_alloctrait_key_t {
  omp_atk_sync_hint = 1,
  omp_atk_alignment = 2,
  omp_atk_access = 3,
  omp_atk_pool_size = 4,
  omp_atk_fallback = 5,
  omp_atk_fb_data = 6,
  omp_atk_pinned = 7,
  omp_atk_partition = 8,
  omp_atk_pin_device = 9,
  omp_atk_preferred_device = 10,
  omp_atk_device_access = 11,
  omp_atk_target_access = 12,
  omp_atk_atomic_scope = 13,
  omp_atk_part_size = 14
} omp_alloctrait_key_t;

typedef enum omp_alloctrait_value_t {
#ifndef __clang__
  omp_atv_default = __UINTPTR_MAX__,
#endif
  omp_atv_false = 0,
  omp_atv_true = 1,
  omp_atv_contended = 3,
  omp_atv_uncontended = 4,
  omp_atv_serialized = 5,
  omp_atv_sequential = omp_atv_serialized,
  omp_atv_private = 6,
  omp_atv_device = 7,
  omp_atv_thread = 8,
  omp_atv_pteam = 9,
  omp_atv_cgroup = 10,
  omp_atv_default_mem_fb = 11,
  omp_atv_null_fb = 12,
  omp_atv_abort_fb = 13,
  omp_atv_allocator_fb = 14,
  omp_atv_environment = 15,
  omp_atv_nearest = 16,
  omp_atv_blocked = 17,
  omp_atv_interleaved = 18,
  omp_atv_all = WEFT_BY_COMPILER(7, 19),
  omp_atv_single = 20,
  omp_atv_multiple = 21,
  omp_atv_memspace = 22
} omp_alloctrait_value_t;

#ifdef __clang__
#define omp_atv_default ((omp_uintptr_t)-1)
#endif

typedef struct omp_alloctrait_t {
  omp_alloctrait_key_t key;
  omp_uintptr_t value;
} omp_alloctrait_t;

#define WEFT_ALLOCATOR omp_allocator_handle_t WEFT_DEFAULT(omp_null_allocator)

WEFT_API omp_allocator_handle_t omp_init_allocator(omp_memspace_handle_t, int, const omp_alloctrait_t[]);
WEFT_API void omp_destroy_allocator(omp_allocator_handle_t);
WEFT_API void omp_set_default_allocator(omp_allocator_handle_t);
WEFT_API omp_allocator_handle_t omp_get_default_allocator(void);
WEFT_API void *omp_alloc(size_t, WEFT_ALLOCATOR) __attribute__((__malloc__, __alloc_size__(1)));
WEFT_API void *omp_aligned_alloc(size_t, size_t, WEFT_ALLOCATOR) __attribute__((__malloc__, __alloc_size__(2)));
WEFT_API void *omp_calloc(size_t, size_t, WEFT_ALLOCATOR) __attribute__((__malloc__, __alloc_size__(1, 2)));
WEFT_API void *omp_aligned_calloc(size_t, size_t, size_t, WEFT_ALLOCATOR)
    __attribute__((__malloc__, __alloc_size__(2, 3)));
WEFT_API void *omp_realloc(void *, size_t, WEFT_ALLOCATOR, WEFT_ALLOCATOR) __attribute__((__alloc_size__(2)));
WEFT_API void omp_free(void *, WEFT_ALLOCATOR);

/* Memory spaces and allocators of devices (OpenMP 6.0) */

WEFT_API omp_memspace_handle_t omp_get_device_memspace(int, omp_memspace_handle_t);
WEFT_API omp_memspace_handle_t omp_get_devices_memspace(int, const int *, omp_memspace_handle_t);
WEFT_API omp_memspace_handle_t omp_get_device_and_host_memspace(int, omp_memspace_handle_t);
WEFT_API omp_memspace_handle_t omp_get_devices_and_host_memspace(int, const int *, omp_memspace_handle_t);
WEFT_API omp_memspace_handle_t omp_get_devices_all_memspace(omp_memspace_handle_t);
WEFT_API omp_allocator_handle_t omp_get_device_allocator(int, omp_memspace_handle_t);
WEFT_API omp_allocator_handle_t omp_get_devices_allocator(int, const int *, omp_memspace_handle_t);
WEFT_API omp_allocator_handle_t omp_get_device_and_host_allocator(int, omp_memspace_handle_t);
WEFT_API omp_allocator_handle_t omp_get_devices_and_host_allocator(int, const int *, omp_memspace_handle_t);
WEFT_API omp_allocator_handle_t omp_get_devices_all_allocator(omp_memspace_handle_t);
WEFT_API int omp_get_memspace_num_resources(omp_memspace_handle_t);
WEFT_API omp_memspace_handle_t omp_get_submemspace(omp_memspace_handle_t, int, const int *);

/* Dynamic group-private memory */

typedef enum omp_access_t { omp_access_cgroup = 0, omp_access_pteam = 1 } omp_access_t;

#define WEFT_ACCESS omp_access_t WEFT_DEFAULT(omp_access_cgroup)

WEFT_API void *omp_get_dyn_gprivate_ptr(size_t WEFT_DEFAULT(0), WEFT_ACCESS);
WEFT_API void *omp_get_dyn_gprivate_nofb_ptr(size_t WEFT_DEFAULT(0), WEFT_ACCESS);
WEFT_API size_t omp_get_dyn_gprivate_size(WEFT_ACCESS);
WEFT_API omp_memspace_handle_t omp_get_dyn_gprivate_memspace(WEFT_ACCESS);

/* Weft's own */

WEFT_API const char *weft_get_version(void);

/* Extensions that LLVM's and Intel's runtimes have */

typedef void *kmp_affinity_mask_t;

WEFT_API int kmp_get_blocktime(void);
WEFT_API void kmp_set_blocktime(int);
WEFT_API int kmp_get_library(void);
WEFT_API void kmp_set_library(int);
WEFT_API void kmp_set_library_serial(void);
WEFT_API void kmp_set_library_throughput(void);
WEFT_API void kmp_set_library_turnaround(void);
WEFT_API int kmp_get_stacksize(void);
WEFT_API void kmp_set_stacksize(int);
WEFT_API size_t kmp_get_stacksize_s(void);
WEFT_API void kmp_set_stacksize_s(size_t);
WEFT_API void kmp_set_defaults(const char *);
WEFT_API void kmp_set_disp_num_buffers(int);
WEFT_API void kmp_set_warnings_on(void);
WEFT_API void kmp_set_warnings_off(void);
WEFT_API int kmp_get_affinity(kmp_affinity_mask_t *);
WEFT_API int kmp_set_affinity(kmp_affinity_mask_t *);
WEFT_API int kmp_get_affinity_max_proc(void);
WEFT_API void kmp_create_affinity_mask(kmp_affinity_mask_t *);
WEFT_API void kmp_destroy_affinity_mask(kmp_affinity_mask_t *);
WEFT_API int kmp_get_affinity_mask_proc(int, kmp_affinity_mask_t *);
WEFT_API int kmp_set_affinity_mask_proc(int, kmp_affinity_mask_t *);
WEFT_API int kmp_unset_affinity_mask_proc(int, kmp_affinity_mask_t *);
WEFT_API void *kmp_malloc(size_t);
WEFT_API void *kmp_aligned_malloc(size_t, size_t);
WEFT_API void *kmp_calloc(size_t, size_t);
WEFT_API void *kmp_realloc(void *, size_t);
WEFT_API void kmp_free(void *);

#ifdef __cplusplus
}
#endif

#undef WEFT_ACCESS
#undef WEFT_ALLOCATOR
#undef WEFT_API
#undef WEFT_BY_COMPILER
#undef WEFT_DEFAULT
#undef WEFT_HANDLE
#undef WEFT_RETURN_CODE

#endif
