// In front of another liboffload, the library forwards what that one has, and lists GPU images by their own rules.
// REQUIRES: clang
// RUN: %library -I %weft/include %S/Inputs/provider.c -o %t.provider.so
// RUN: clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O1 -fPIC -c %S/Inputs/gpu.c -o %t.amdgpu.o
// RUN: ld.lld-22 -shared %t.amdgpu.o -o %t.amdgpu
// RUN: %client -o %t -lweftoffload -Wl,--no-as-needed %t.provider.so
// RUN: %run %t.amdgpu 2> %t.calls | sort | FileCheck %s --match-full-lines --implicit-check-not='{{.}}'
// RUN: FileCheck %s --check-prefix=CALLS --match-full-lines --implicit-check-not='{{.}}' < %t.calls
//
// Preloaded, with a second copy of itself to see through.
// RUN: cp %weft/lib/libweftoffload.so %t.copy.so
// RUN: env LD_PRELOAD=%t.copy.so %run %S/Inputs/gpu.cubin | sort | FileCheck %s --match-full-lines --implicit-check-not='{{.}}'
//
// CHECK: global counter
// CHECK: global weights
// CHECK: kernel fill
// CHECK: kernel rotate
#include "Inputs/client.h"

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  ol_device_handle_t device = start(); // CALLS: provider started
  ol_program_handle_t program = load(device, argv[1]);
  list((struct listing){.program = program, .kind = KERNEL, .print = true});
  list((struct listing){.program = program, .kind = GLOBAL, .print = true});

  ol_symbol_handle_t kernel;
  ol_kernel_launch_size_args_t grid = {3, {1, 2, 3}, {4, 5, 6}, 0};
  void *address = (void *)0x30;
  OK(olGetSymbol(program, "fill", KERNEL, &kernel));
  OK(olLaunchKernel((ol_queue_handle_t)0x20, device, kernel, "words", 4, &grid)); // CALLS: launch 0x20 0x1000 0 word 6
  REFUSED(olMemAlloc(device, OL_ALLOC_TYPE_MANAGED, 99, &address), OUT_OF_RESOURCES, "stand-in"); // CALLS: allocate 0x1000 2 99 0x30
  REFUSED(olMemFree(address), UNIMPLEMENTED, "has no olMemFree");
  OK(olDestroyProgram(program));

  struct image image = read_image(argv[1]);
  REFUSED(olCreateProgram(device, image.bytes, image.size / 2, &program), INVALID_BINARY, "truncated");
  const char ptx[] = ".version 8.0\n.target sm_75\n";
  OK(olCreateProgram(device, ptx, sizeof ptx, &program));
  REFUSED(olIterateSymbols(program, KERNEL, visit, NULL), UNSUPPORTED, "PTX");
  OK(olShutDown()); // CALLS: provider shut down
}
