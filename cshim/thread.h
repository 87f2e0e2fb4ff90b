// The part of a thread's state that C reads and writes.
#pragma once
#include <stdint.h>

// An integer or pointer argument. Go ignores the bits above a parameter's own width.
typedef uintptr_t word;

// The start of team.Thread, which must keep this layout.
struct weft_thread {
  int32_t thread_num, team_size, global_num;
  int32_t doacross_depth; // of the loop that the thread is in
  void *return_address, *frame; // of the latest entry into the runtime
  struct { word original, copy; } *recent_copies; // null, or a threadprivate.Recent
};

// Defines HIDDEN, and weft_self: the thread's state, which is null until it first needs the runtime.
#ifdef _WIN32
#include "self_windows.h"
#else
#include "self_linux.h"
#endif

// Gives a thread of the program its state.
HIDDEN __attribute__((cold)) struct weft_thread *weft_first_use(void);

static inline struct weft_thread *weft_current(void) {
  struct weft_thread *self = weft_self;
  return __builtin_expect(self != 0, 1) ? self : weft_first_use();
}

// The calling thread, with a note of where the program entered the runtime.
#define WEFT_ENTERING()                                  \
  ({                                                     \
    struct weft_thread *self_ = weft_current();          \
    self_->return_address = __builtin_return_address(0); \
    self_->frame = __builtin_frame_address(0);           \
    (word) self_;                                        \
  })
