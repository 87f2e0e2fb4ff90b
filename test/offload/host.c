// The host device, for a client with Weft's header (gcc) and one with LLVM's (clang).
// RUN: %library %S/Inputs/kernels.c -o %t.so
// RUN: seq 100000 | sed 's/.*/.globl g&; .type g&, STT_OBJECT; .size g&, 1; g&: .byte 0/; 1i .data' \
// RUN:   | gcc -shared -nostdlib -Wl,-z,noexecstack -x assembler - -o %t.large.so
// RUN: %client %if clang %{ -DLLVM_HEADER -isystem %llvm/include %} -o %t -lweftoffload
// RUN: %run %t.so %t.large.so %S/Inputs/gpu.cubin | sort | FileCheck %s --match-full-lines --implicit-check-not='{{.}}'
//
// CHECK: global launches
// CHECK: global table
// CHECK: kernel measure
// CHECK: kernel ninth
// CHECK: kernel scale
#include "Inputs/client.h"
#include <pthread.h>

static ol_device_handle_t device;
static const ol_kernel_launch_size_args_t grid = {1, {1, 1, 1}, {1, 1, 1}, 0};

static ol_symbol_handle_t symbol(ol_program_handle_t program, const char *name, ol_symbol_kind_t kind) {
  ol_symbol_handle_t found;
  OK(olGetSymbol(program, name, kind, &found));
  return found;
}

static int launches(ol_program_handle_t program) {
  int *address;
  OK(olGetSymbolInfo(symbol(program, "launches", GLOBAL), OL_SYMBOL_INFO_GLOBAL_VARIABLE_ADDRESS, sizeof address, &address));
  return *address;
}

static void test_info(void) {
  ol_platform_handle_t platform;
  ol_platform_backend_t backend;
  uint32_t bits;
  size_t size;
  char name[64];
  OK(olGetDeviceInfo(device, OL_DEVICE_INFO_PLATFORM, sizeof platform, &platform));
  OK(olGetPlatformInfo(platform, OL_PLATFORM_INFO_BACKEND, sizeof backend, &backend));
  OK(olGetDeviceInfo(device, OL_DEVICE_INFO_ADDRESS_BITS, sizeof bits, &bits));
  OK(olGetDeviceInfo(device, OL_DEVICE_INFO_NAME, sizeof name, name));
  EXPECT(backend == OL_PLATFORM_BACKEND_HOST && bits == 64 && strcmp(name, "Weft Host Device") == 0);
  OK(olGetDeviceInfoSize(device, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, &size));
  REFUSED(olGetDeviceInfoSize(device, OL_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF + 1, &size), INVALID_ENUMERATION, "device property");
  REFUSED(olGetDeviceInfo(device, OL_DEVICE_INFO_NAME, 3, name), INVALID_SIZE, "needs 17 bytes");
  REFUSED(olGetDeviceInfo((void *)platform, OL_DEVICE_INFO_NAME, sizeof name, name), INVALID_DEVICE, "");
}

static void *list_kernels(void *program) {
  EXPECT_EQ(list((struct listing){.program = program, .kind = KERNEL}), 3);
  return NULL;
}

static bool destroy_program(ol_symbol_handle_t symbol, void *program) { return symbol && !olDestroyProgram(program); }

static void test_symbols(ol_program_handle_t program) {
  pthread_t threads[4];
  for (int i = 0; i < COUNT(threads); i++) pthread_create(&threads[i], NULL, list_kernels, program);
  list((struct listing){.program = program, .kind = KERNEL, .print = true});
  list((struct listing){.program = program, .kind = GLOBAL, .print = true});
  for (int i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
  EXPECT_EQ(list((struct listing){.program = program, .kind = KERNEL, .stop_after = 2}), 2);
  REFUSED(olIterateSymbols(program, 2, visit, NULL), INVALID_ENUMERATION, "2 is not a kind");
  REFUSED(olIterateSymbols(program, KERNEL, NULL, NULL), INVALID_NULL_POINTER, "callback");
  REFUSED(olIterateSymbols(NULL, KERNEL, visit, NULL), INVALID_NULL_HANDLE, "program");

  size_t size;
  ol_symbol_handle_t other, table = symbol(program, "table", GLOBAL);
  OK(olGetSymbolInfo(table, OL_SYMBOL_INFO_GLOBAL_VARIABLE_SIZE, sizeof size, &size));
  EXPECT_EQ(size, 5 * sizeof(double));
  REFUSED(olGetSymbolInfo(symbol(program, "scale", KERNEL), OL_SYMBOL_INFO_GLOBAL_VARIABLE_SIZE, sizeof size, &size), SYMBOL_KIND, "");
  REFUSED(olLaunchKernel(NULL, device, table, NULL, 0, &grid), SYMBOL_KIND, "");
  REFUSED(olGetSymbol(program, "strlen", KERNEL, &other), NOT_FOUND, "strlen");
  REFUSED(olGetSymbol(program, "table", KERNEL, &other), NOT_FOUND, "is a global variable");

  REFUSED(olIterateSymbols(program, KERNEL, destroy_program, program), INVALID_ARGUMENT, "destroyed");
  REFUSED(olGetSymbolInfoSize(table, OL_SYMBOL_INFO_NAME, &size), INVALID_ARGUMENT, "no existing program");
}

static void set_flag(void *flag) { *(bool *)flag = true; }

static void test_work(ol_program_handle_t program, ol_program_handle_t twin) {
  ol_queue_handle_t queue;
  ol_event_handle_t event;
  long *values, *base, pattern[] = {1, 2}, result[6];
  bool called = false;
  OK(olCreateQueue(device, &queue));
  OK(olMemAlloc(device, OL_ALLOC_TYPE_DEVICE, sizeof result, (void **)&values));
  OK(olMemFill(queue, values, sizeof pattern, pattern, sizeof result));
  intptr_t three[] = {(intptr_t)values, 5, 7}, nine[] = {1, 2, 3, 4, 5, 6, 7, 8, (intptr_t)values};
  OK(olLaunchKernel(queue, device, symbol(program, "scale", KERNEL), three, sizeof three, &grid));
  OK(olLaunchKernel(NULL, device, symbol(program, "ninth", KERNEL), nine, sizeof nine, &grid));
  OK(olMemcpy(queue, result, device, values, device, sizeof result));
  OK(olLaunchHostFunction(queue, set_flag, &called));
  OK(olCreateEvent(queue, &event));
  OK(olWaitEvents(queue, &event, 1));
  OK(olSyncEvent(event));
  EXPECT(called && memcmp(result, (long[]){828, 14, 7, 14, 7, 2}, sizeof result) == 0);
  EXPECT(launches(program) == 1 && launches(twin) == 0);

  REFUSED(olLaunchKernel(NULL, device, symbol(program, "scale", KERNEL), three, 257 * 8, &grid), INVALID_SIZE, "limit is 256");
  REFUSED(olMemFill(queue, values, 5, pattern, 8), INVALID_SIZE, "whole number");
  REFUSED(olMemAlloc(device, OL_ALLOC_TYPE_HOST, SIZE_MAX, (void **)&base), OUT_OF_RESOURCES, "");
  OK(olGetMemInfo(values + 5, OL_MEM_INFO_BASE, sizeof base, &base));
  EXPECT(base == values);
  REFUSED(olMemFree(values + 1), INVALID_ARGUMENT, "inside");
  OK(olMemFree(values));
  REFUSED(olMemFree(values), NOT_FOUND, "");
  OK(olDestroyEvent(event));
  OK(olDestroyQueue(queue));
  REFUSED(olSyncQueue(queue), INVALID_QUEUE, "");
}

static void test_bad_images(struct image image, struct image foreign) {
  ol_program_handle_t program;
  for (size_t size = 4; size < image.size; size += 97)
    REFUSED(olCreateProgram(device, image.bytes, size, &program), INVALID_BINARY, "truncated");
  REFUSED(olCreateProgram(device, "MZ", 2, &program), INVALID_BINARY, "not an ELF file");
  REFUSED(olCreateProgram(device, foreign.bytes, foreign.size, &program), INVALID_BINARY, "EM_CUDA");
  *(char *)memmem(image.bytes, image.size, "strlen", 6) = 'x';
  REFUSED(olCreateProgram(device, image.bytes, image.size, &program), INVALID_BINARY, "xtrlen");
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 4);
  REFUSED(olIterateDevices(keep_device, &device), UNINITIALIZED, "before olInit");
  device = start();
  OK(olInit());
  OK(olShutDown());
  test_info();
  test_symbols(load(device, argv[1]));
  test_work(load(device, argv[1]), load(device, argv[1]));
  test_bad_images(read_image(argv[1]), read_image(argv[3]));
  EXPECT_EQ(list((struct listing){.program = load(device, argv[2]), .kind = GLOBAL}), 100000);
  OK(olShutDown());
  REFUSED(olShutDown(), UNINITIALIZED, "");
  EXPECT_EQ(launches(load(start(), argv[1])), 0);
}
