#include <stdio.h>
#include <stdlib.h>

#include "thread.h"

extern const char __ehdr_start[] HIDDEN;

// Go's panic functions jump here (see build/patch). addr2line turns the offset into a line of Go.
#ifdef __x86_64__
__attribute__((force_align_arg_pointer))
#endif
HIDDEN void weft_failed(void) {
  dprintf(2, "weft: internal error at offset %#tx\n", (char *)__builtin_return_address(0) - __ehdr_start - 1);
  abort();
}
