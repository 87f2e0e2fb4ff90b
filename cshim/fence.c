// The fence layer. On a CPU all threads share one coherent memory, so a block's fence is a device's.
#include "thread.h"

static inline void fence_threads(void) {
#ifdef __x86_64__
  // A locked instruction is cheaper than mfence. GCC's own would lock the return address, and delay the return.
  __asm__ volatile("lock orl $0, -8(%%rsp)" ::: "memory", "cc");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

//weft:export __kmpc_impl_threadfence __kmpc_impl_threadfence_block
void __kmpc_impl_threadfence(void) { fence_threads(); }

HIDDEN char weft_flush_is_traced;
HIDDEN void weft_trace_flush(void);

//weft:export __kmpc_flush
void __kmpc_flush(void) {
  fence_threads();
  if (__builtin_expect(weft_flush_is_traced, 0)) weft_trace_flush(); // a tail call, so the return address is the program's
}

//weft:export __kmpc_impl_threadfence_system
void __kmpc_impl_threadfence_system(void) {
#if defined(__x86_64__)
  __asm__ volatile("mfence" ::: "memory");
#elif defined(__aarch64__)
  __asm__ volatile("dmb sy" ::: "memory");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}
