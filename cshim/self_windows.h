// The thread-local pointer to a thread's state. gcc's __thread is a library call here, so this uses the loader's
// thread-local storage as other compilers do.
#pragma once

#define HIDDEN // a DLL exports only what its definition file lists

struct weft_locals {
  struct weft_thread *self;
  struct weft_thread *watched; // what weft_thread_exit is to get
};

static inline struct weft_locals *weft_locals(void) {
  struct weft_locals *locals;
  word blocks;
  __asm__("mov _tls_index(%%rip), %k0; mov %%gs:0x58, %1; mov (%1, %0, 8), %0; lea weft_locals_image@secrel32(%0), %0"
          : "=r"(locals), "=r"(blocks));
  return locals;
}

#define weft_self (weft_locals()->self)
// Any longer name of a section might sort after .tls$ZZZ, which ends what the loader copies for each thread.
#define DEFINE_SELF __attribute__((section(".tls$"))) struct weft_locals weft_locals_image = {0}
