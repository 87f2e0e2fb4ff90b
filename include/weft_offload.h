/* libweftoffload: the ol* API of LLVM 22, with olIterateSymbols and OL_SYMBOL_INFO_NAME added.
 *
 * This header stands alone. It may also follow LLVM's OffloadAPI.h, and then declares only the additions.
 */
#ifndef WEFT_OFFLOAD_H
#define WEFT_OFFLOAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef OL_SUCCESS
#define OL_SUCCESS NULL

typedef struct ol_platform_impl_t *ol_platform_handle_t;
typedef struct ol_device_impl_t *ol_device_handle_t;
typedef struct ol_program_impl_t *ol_program_handle_t;
typedef struct ol_symbol_impl_t *ol_symbol_handle_t;
typedef struct ol_queue_impl_t *ol_queue_handle_t;
typedef struct ol_event_impl_t *ol_event_handle_t;

/* Each enumeration counts from zero. Its last member keeps it 32 bits wide. */

typedef enum ol_errc_t {
  OL_ERRC_SUCCESS, OL_ERRC_UNKNOWN, OL_ERRC_HOST_IO, OL_ERRC_INVALID_BINARY, OL_ERRC_INVALID_NULL_POINTER,
  OL_ERRC_INVALID_ARGUMENT, OL_ERRC_NOT_FOUND, OL_ERRC_OUT_OF_RESOURCES, OL_ERRC_INVALID_SIZE, OL_ERRC_INVALID_ENUMERATION,
  OL_ERRC_HOST_TOOL_NOT_FOUND, OL_ERRC_INVALID_VALUE, OL_ERRC_UNIMPLEMENTED, OL_ERRC_UNSUPPORTED, OL_ERRC_ASSEMBLE_FAILURE,
  OL_ERRC_COMPILE_FAILURE, OL_ERRC_LINK_FAILURE, OL_ERRC_BACKEND_FAILURE, OL_ERRC_UNINITIALIZED, OL_ERRC_INVALID_NULL_HANDLE,
  OL_ERRC_INVALID_PLATFORM, OL_ERRC_INVALID_DEVICE, OL_ERRC_INVALID_QUEUE, OL_ERRC_INVALID_EVENT, OL_ERRC_SYMBOL_KIND,
  OL_ERRC_FORCE_UINT32 = 0x7fffffff
} ol_errc_t;

/* Every routine returns OL_SUCCESS or an error, which stays valid and is never freed. */
typedef struct ol_error_struct_t {
  ol_errc_t Code;
  const char *Details;
} ol_error_struct_t;
typedef const struct ol_error_struct_t *ol_result_t;

typedef struct ol_dimensions_t {
  uint32_t x, y, z;
} ol_dimensions_t;

/* Start-up. The olShutDown that matches the first olInit releases everything. */

ol_result_t olInit(void);
ol_result_t olShutDown(void);

/* Platforms and devices. Here and below, a comment gives the type of a property, and olGet*InfoSize its size in bytes. */

typedef enum ol_platform_backend_t {
  OL_PLATFORM_BACKEND_UNKNOWN, OL_PLATFORM_BACKEND_CUDA, OL_PLATFORM_BACKEND_AMDGPU, OL_PLATFORM_BACKEND_LEVEL_ZERO,
  OL_PLATFORM_BACKEND_HOST,
  OL_PLATFORM_BACKEND_FORCE_UINT32 = 0x7fffffff
} ol_platform_backend_t;

typedef enum ol_platform_info_t {
  OL_PLATFORM_INFO_NAME, OL_PLATFORM_INFO_VENDOR_NAME, OL_PLATFORM_INFO_VERSION, /* char[] */
  OL_PLATFORM_INFO_BACKEND,                                                      /* ol_platform_backend_t */
  OL_PLATFORM_INFO_FORCE_UINT32 = 0x7fffffff
} ol_platform_info_t;

typedef enum ol_device_type_t {
  OL_DEVICE_TYPE_DEFAULT, OL_DEVICE_TYPE_ALL, OL_DEVICE_TYPE_GPU, OL_DEVICE_TYPE_CPU, OL_DEVICE_TYPE_HOST,
  OL_DEVICE_TYPE_FORCE_UINT32 = 0x7fffffff
} ol_device_type_t;

typedef uint32_t ol_device_fp_capability_flags_t;
typedef enum ol_device_fp_capability_flag_t {
  OL_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 0,
  OL_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST = 1 << 1,
  OL_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO = 1 << 2,
  OL_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF = 1 << 3,
  OL_DEVICE_FP_CAPABILITY_FLAG_INF_NAN = 1 << 4,
  OL_DEVICE_FP_CAPABILITY_FLAG_DENORM = 1 << 5,
  OL_DEVICE_FP_CAPABILITY_FLAG_FMA = 1 << 6,
  OL_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT = 1 << 7,
  OL_DEVICE_FP_CAPABILITY_FLAG_FORCE_UINT32 = 0x7fffffff
} ol_device_fp_capability_flag_t;

typedef enum ol_device_info_t {
  OL_DEVICE_INFO_TYPE,     /* ol_device_type_t */
  OL_DEVICE_INFO_PLATFORM, /* ol_platform_handle_t */
  /* char[] */
  OL_DEVICE_INFO_NAME, OL_DEVICE_INFO_PRODUCT_NAME, OL_DEVICE_INFO_UID, OL_DEVICE_INFO_VENDOR, OL_DEVICE_INFO_DRIVER_VERSION,
  /* uint32_t, and ol_dimensions_t for each dimension */
  OL_DEVICE_INFO_MAX_WORK_GROUP_SIZE, OL_DEVICE_INFO_MAX_WORK_GROUP_SIZE_PER_DIMENSION,
  OL_DEVICE_INFO_MAX_WORK_SIZE, OL_DEVICE_INFO_MAX_WORK_SIZE_PER_DIMENSION,
  /* uint32_t; clocks are in MHz */
  OL_DEVICE_INFO_VENDOR_ID, OL_DEVICE_INFO_NUM_COMPUTE_UNITS, OL_DEVICE_INFO_MAX_CLOCK_FREQUENCY,
  OL_DEVICE_INFO_MEMORY_CLOCK_RATE, OL_DEVICE_INFO_ADDRESS_BITS,
  /* uint64_t, in bytes */
  OL_DEVICE_INFO_MAX_MEM_ALLOC_SIZE, OL_DEVICE_INFO_GLOBAL_MEM_SIZE, OL_DEVICE_INFO_WORK_GROUP_LOCAL_MEM_SIZE,
  /* ol_device_fp_capability_flags_t */
  OL_DEVICE_INFO_SINGLE_FP_CONFIG, OL_DEVICE_INFO_DOUBLE_FP_CONFIG, OL_DEVICE_INFO_HALF_FP_CONFIG,
  /* uint32_t, in elements */
  OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT,
  OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE,
  OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF,
  OL_DEVICE_INFO_FORCE_UINT32 = 0x7fffffff
} ol_device_info_t;

/* Returns false to stop the iteration. */
typedef bool (*ol_device_iterate_cb_t)(ol_device_handle_t device, void *user_data);

ol_result_t olIterateDevices(ol_device_iterate_cb_t callback, void *user_data);
ol_result_t olGetDeviceInfo(ol_device_handle_t device, ol_device_info_t property, size_t size, void *value);
ol_result_t olGetDeviceInfoSize(ol_device_handle_t device, ol_device_info_t property, size_t *size);
ol_result_t olGetPlatformInfo(ol_platform_handle_t platform, ol_platform_info_t property, size_t size, void *value);
ol_result_t olGetPlatformInfoSize(ol_platform_handle_t platform, ol_platform_info_t property, size_t *size);

/* Programs. A program has its own copy of the image, and owns its symbols. */

typedef enum ol_symbol_kind_t {
  OL_SYMBOL_KIND_KERNEL, OL_SYMBOL_KIND_GLOBAL_VARIABLE,
  OL_SYMBOL_KIND_FORCE_UINT32 = 0x7fffffff
} ol_symbol_kind_t;

typedef enum ol_symbol_info_t {
  OL_SYMBOL_INFO_KIND,                    /* ol_symbol_kind_t */
  OL_SYMBOL_INFO_GLOBAL_VARIABLE_ADDRESS, /* void * */
  OL_SYMBOL_INFO_GLOBAL_VARIABLE_SIZE,    /* size_t */
  OL_SYMBOL_INFO_FORCE_UINT32 = 0x7fffffff
} ol_symbol_info_t;

ol_result_t olIsValidBinary(ol_device_handle_t device, const void *image, size_t size, bool *valid);
ol_result_t olCreateProgram(ol_device_handle_t device, const void *image, size_t size, ol_program_handle_t *program);
ol_result_t olDestroyProgram(ol_program_handle_t program);
ol_result_t olGetSymbol(ol_program_handle_t program, const char *name, ol_symbol_kind_t kind, ol_symbol_handle_t *symbol);
ol_result_t olGetSymbolInfo(ol_symbol_handle_t symbol, ol_symbol_info_t property, size_t size, void *value);
ol_result_t olGetSymbolInfoSize(ol_symbol_handle_t symbol, ol_symbol_info_t property, size_t *size);

/* Memory. A null queue makes a copy or a fill synchronous. */

typedef enum ol_alloc_type_t {
  OL_ALLOC_TYPE_HOST, OL_ALLOC_TYPE_DEVICE, OL_ALLOC_TYPE_MANAGED,
  OL_ALLOC_TYPE_FORCE_UINT32 = 0x7fffffff
} ol_alloc_type_t;

typedef enum ol_mem_info_t {
  OL_MEM_INFO_DEVICE, /* ol_device_handle_t */
  OL_MEM_INFO_BASE,   /* void * */
  OL_MEM_INFO_SIZE,   /* size_t */
  OL_MEM_INFO_TYPE,   /* ol_alloc_type_t */
  OL_MEM_INFO_FORCE_UINT32 = 0x7fffffff
} ol_mem_info_t;

typedef uint32_t ol_memory_register_flags_t;

ol_result_t olMemAlloc(ol_device_handle_t device, ol_alloc_type_t type, size_t size, void **address);
ol_result_t olMemFree(void *address);
/* The address may lie anywhere in an allocation. */
ol_result_t olGetMemInfo(const void *address, ol_mem_info_t property, size_t size, void *value);
ol_result_t olGetMemInfoSize(const void *address, ol_mem_info_t property, size_t *size);
ol_result_t olMemRegister(ol_device_handle_t device, void *address, size_t size, ol_memory_register_flags_t flags, void **pinned);
ol_result_t olMemUnregister(ol_device_handle_t device, void *address);
ol_result_t olMemcpy(ol_queue_handle_t queue, void *to, ol_device_handle_t to_device, const void *from,
                     ol_device_handle_t from_device, size_t size);
ol_result_t olMemFill(ol_queue_handle_t queue, void *to, size_t pattern_size, const void *pattern, size_t size);

/* Queues do their work in order. An event completes with the work that was queued before it. */

typedef enum ol_queue_info_t {
  OL_QUEUE_INFO_DEVICE, /* ol_device_handle_t */
  OL_QUEUE_INFO_EMPTY,  /* bool */
  OL_QUEUE_INFO_FORCE_UINT32 = 0x7fffffff
} ol_queue_info_t;

typedef enum ol_event_info_t {
  OL_EVENT_INFO_QUEUE,       /* ol_queue_handle_t */
  OL_EVENT_INFO_IS_COMPLETE, /* bool */
  OL_EVENT_INFO_FORCE_UINT32 = 0x7fffffff
} ol_event_info_t;

typedef void (*ol_host_function_cb_t)(void *user_data);

ol_result_t olCreateQueue(ol_device_handle_t device, ol_queue_handle_t *queue);
ol_result_t olDestroyQueue(ol_queue_handle_t queue);
ol_result_t olSyncQueue(ol_queue_handle_t queue);
ol_result_t olGetQueueInfo(ol_queue_handle_t queue, ol_queue_info_t property, size_t size, void *value);
ol_result_t olGetQueueInfoSize(ol_queue_handle_t queue, ol_queue_info_t property, size_t *size);
ol_result_t olLaunchHostFunction(ol_queue_handle_t queue, ol_host_function_cb_t callback, void *user_data);
ol_result_t olCreateEvent(ol_queue_handle_t queue, ol_event_handle_t *event);
ol_result_t olDestroyEvent(ol_event_handle_t event);
ol_result_t olSyncEvent(ol_event_handle_t event);
ol_result_t olWaitEvents(ol_queue_handle_t queue, ol_event_handle_t *events, size_t count);
ol_result_t olGetEventInfo(ol_event_handle_t event, ol_event_info_t property, size_t size, void *value);
ol_result_t olGetEventInfoSize(ol_event_handle_t event, ol_event_info_t property, size_t *size);

/* Kernels. A null queue makes a launch synchronous. */

typedef struct ol_kernel_launch_size_args_t {
  size_t Dimensions;
  ol_dimensions_t NumGroups, GroupSize;
  size_t DynSharedMemory;
} ol_kernel_launch_size_args_t;

ol_result_t olLaunchKernel(ol_queue_handle_t queue, ol_device_handle_t device, ol_symbol_handle_t kernel, const void *arguments,
                           size_t size, const ol_kernel_launch_size_args_t *grid);
ol_result_t olCalculateOptimalOccupancy(ol_device_handle_t device, ol_symbol_handle_t kernel, size_t shared_memory,
                                        size_t *group_size);

#endif /* the routines of LLVM 22 */

/* The name of a symbol: char[]. */
#define OL_SYMBOL_INFO_NAME ((ol_symbol_info_t)3)

/* Returns false to stop the iteration. It may call any routine of this API. */
typedef bool (*ol_symbol_iterate_cb_t)(ol_symbol_handle_t symbol, void *user_data);

/* Calls the callback once for each symbol of one kind, with the handle that olGetSymbol returns for it. */
ol_result_t olIterateSymbols(ol_program_handle_t program, ol_symbol_kind_t kind, ol_symbol_iterate_cb_t callback, void *user_data);

#ifdef __cplusplus
}
#endif

#endif
