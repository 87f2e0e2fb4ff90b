// Go's atomic operations are loops of exclusive loads and stores until its runtime finds that the CPU has the
// single instructions of Armv8.1. The two kinds work together, so it does no harm if some run before this.
#include <stdbool.h>
#include <sys/auxv.h>

#include "thread.h"

extern bool go_has_atomics __asm__("runtime.arm64HasATOMICS") HIDDEN;

__attribute__((constructor)) static void note_features(void) { go_has_atomics = getauxval(AT_HWCAP) & HWCAP_ATOMICS; }
