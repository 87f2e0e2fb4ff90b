// Stands in for LLVM's liboffload with a GPU: it accepts any image, and has a symbol of every name.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <weft_offload.h>

#define DEVICE ((ol_device_handle_t)0x1000)
struct ol_symbol_impl_t {
  ol_symbol_kind_t kind;
};
static const ol_error_struct_t no_memory = {OL_ERRC_OUT_OF_RESOURCES, "the stand-in has no memory"};

ol_result_t olInit(void) { return fputs("provider started\n", stderr), OL_SUCCESS; }
ol_result_t olShutDown(void) { return fputs("provider shut down\n", stderr), OL_SUCCESS; }
ol_result_t olIterateDevices(ol_device_iterate_cb_t callback, void *data) { return callback(DEVICE, data), OL_SUCCESS; }
ol_result_t olDestroyProgram(ol_program_handle_t program) { return free(program), OL_SUCCESS; }

ol_result_t olCreateProgram(ol_device_handle_t device, const void *image, size_t size, ol_program_handle_t *program) {
  if (device != DEVICE) abort();
  *program = memcpy(malloc(size), image, size);
  return OL_SUCCESS;
}

// Each call makes a new handle, so equal handles are the shim's doing.
ol_result_t olGetSymbol(ol_program_handle_t program, const char *name, ol_symbol_kind_t kind, ol_symbol_handle_t *symbol) {
  if (!program || !*name) abort();
  *symbol = malloc(sizeof **symbol);
  (*symbol)->kind = kind;
  return OL_SUCCESS;
}

ol_result_t olGetSymbolInfo(ol_symbol_handle_t symbol, ol_symbol_info_t property, size_t size, void *value) {
  if (property != OL_SYMBOL_INFO_KIND) abort();
  memcpy(value, &symbol->kind, size);
  return OL_SUCCESS;
}

ol_result_t olMemAlloc(ol_device_handle_t device, ol_alloc_type_t type, size_t size, void **address) {
  fprintf(stderr, "allocate %p %d %zu %p\n", (void *)device, type, size, *address);
  return &no_memory;
}

ol_result_t olLaunchKernel(ol_queue_handle_t queue, ol_device_handle_t device, ol_symbol_handle_t kernel, const void *arguments,
                           size_t size, const ol_kernel_launch_size_args_t *grid) {
  fprintf(stderr, "launch %p %p %d %.*s %u\n", (void *)queue, (void *)device, kernel->kind, (int)size, (const char *)arguments,
          grid->GroupSize.z);
  return OL_SUCCESS;
}
