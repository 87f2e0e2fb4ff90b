#include "thread.h"

// The frame of the thunk that calls this, which a tool is told is a task's exit frame.
HIDDEN void *weft_caller_frame(void) { return __builtin_frame_address(1); }
