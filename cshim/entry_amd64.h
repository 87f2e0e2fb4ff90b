// Calls a Go function by Go's register convention (src/cmd/compile/abi-internal.md), on the caller's stack.
#pragma once
#include "thread.h"

#ifdef _WIN32
// The thread's environment block stands in for the goroutine: its stack limit lies where Go looks for the stack guard.
// So a prologue that would pass the committed part of the stack calls weft_grow_stack, as C's would call __chkstk.
// build/patch makes Go reload the register in the same way.
#define GO_LOAD_GOROUTINE "mov %%gs:0x30, %%r14"
#define GO_PREPARE_THREAD() ((void)0)
#else
// Stands in for the goroutine. Its stack guard is zero, so no prologue asks for more stack.
extern const char weft_g[] HIDDEN;
#define GO_LOAD_GOROUTINE "lea weft_g(%%rip), %%r14"

// Go reloads the goroutine register from this slot after it calls assembly, as strings.Cut does.
extern __thread const void *weft_go_slot STATIC_TLS HIDDEN;
#define GO_PREPARE_THREAD() (weft_go_slot = weft_g)
#endif

// Operands 0 to 8 are Go's integer argument registers, and 9 and 10 its first floating-point ones.
// The inputs name them by number. The results are go_word and go_float.
// Go preserves only the frame pointer, which unwinders need too: the "m" operand forces one.
// 96 bytes are the room that Go may spill its arguments to. -mno-red-zone keeps C's locals out of it.
#define GO_CALL(function, ...)                                                                                    \
  register word go_word __asm__("rax"), go_1 __asm__("rbx"), go_2 __asm__("rcx"), go_3 __asm__("rdi"),            \
      go_4 __asm__("rsi"), go_5 __asm__("r8"), go_6 __asm__("r9"), go_7 __asm__("r10"), go_8 __asm__("r11");      \
  register GO_FLOAT go_float __asm__("xmm0"), go_10 __asm__("xmm1");                                              \
  __asm__ volatile(GO_LOAD_GOROUTINE "; xorps %%xmm15, %%xmm15; sub $96, %%rsp; call \"" function                 \
                   "\"; add $96, %%rsp"                                                                           \
                   : "=r"(go_word), "=r"(go_1), "=r"(go_2), "=r"(go_3), "=r"(go_4), "=r"(go_5), "=r"(go_6),       \
                     "=r"(go_7), "=r"(go_8), "=x"(go_float), "=x"(go_10)                                          \
                   : "m"(*(char *)__builtin_frame_address(0)), ##__VA_ARGS__                                      \
                   : "rdx", "r12", "r13", "r14", "r15", "memory", "cc", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6",   \
                     "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15")

// A //weft:leaf function uses only registers that C lets it, so its wrapper can hand over by a jump.
#ifdef __ELF__
#define GO_LEAF(name, function)                                                                        \
  __asm__(".pushsection .text; .balign 32; .globl " #name "; .type " #name ", @function\n" #name ":\n" \
          ".cfi_startproc; mov weft_self@gottpoff(%rip), %rax; mov %fs:(%rax), %rax\n"                 \
          "test %rax, %rax; jnz \"" function "\"\n"                                                    \
          "push %rax; .cfi_adjust_cfa_offset 8; call weft_first_use\n"                                 \
          "pop %rcx; .cfi_adjust_cfa_offset -8; jmp \"" function "\"\n"                                \
          ".cfi_endproc; .size " #name ", . - " #name "; .popsection");
#endif
