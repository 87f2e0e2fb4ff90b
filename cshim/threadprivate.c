// flang looks a threadprivate variable up in each function that uses it, so the usual case is a getter.
#include "thread.h"

HIDDEN word weft_threadprivate_cached(word location, word thread, word original, word size, word site);

//weft:export __kmpc_threadprivate_cached
word __kmpc_threadprivate_cached(word location, word thread, word original, word size, word site) {
  struct weft_thread *self = weft_self;
  uint8_t entry = site / 8; // as in threadprivate.Recent
  if (__builtin_expect(self && self->recent_copies && self->recent_copies[entry].original == original, 1))
    return self->recent_copies[entry].copy;
  return weft_threadprivate_cached(location, thread, original, size, site);
}
