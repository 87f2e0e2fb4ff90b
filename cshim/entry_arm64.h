// Calls a Go function by Go's register convention (src/cmd/compile/abi-internal.md), on the caller's stack.
#pragma once
#include "thread.h"

// Go never reloads the goroutine register here, so a thread needs no preparation.
#define GO_PREPARE_THREAD() ((void)0)

// Operands 0 to 8 are Go's integer argument registers, and 9 and 10 its first floating-point ones.
// The inputs name them by number. The results are go_word and go_float.
// weft_call_go takes the function in x9, and keeps the registers that are not listed here.
#define GO_CALL(function, ...)                                                                                     \
  register word go_word __asm__("x0"), go_1 __asm__("x1"), go_2 __asm__("x2"), go_3 __asm__("x3"),                 \
      go_4 __asm__("x4"), go_5 __asm__("x5"), go_6 __asm__("x6"), go_7 __asm__("x7"), go_8 __asm__("x8");          \
  register GO_FLOAT go_float __asm__("v0"), go_10 __asm__("v1");                                                   \
  __asm__ volatile("adrp x9, \"" function "\"; add x9, x9, :lo12:\"" function "\"; bl weft_call_go"                \
                   : "=r"(go_word), "=r"(go_1), "=r"(go_2), "=r"(go_3), "=r"(go_4), "=r"(go_5), "=r"(go_6),        \
                     "=r"(go_7), "=r"(go_8), "=w"(go_float), "=w"(go_10)                                           \
                   : "m"(*(char *)__builtin_frame_address(0)), ##__VA_ARGS__                                       \
                   : "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x18", "x30", "memory", "cc",   \
                     "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21", "v22", "v23",   \
                     "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31")
