// The thread-local pointer to a thread's state.
#pragma once

#define HIDDEN __attribute__((visibility("hidden")))
#define STATIC_TLS __attribute__((tls_model("initial-exec")))

extern __thread struct weft_thread *weft_self STATIC_TLS HIDDEN;
#define DEFINE_SELF __thread struct weft_thread *weft_self STATIC_TLS
