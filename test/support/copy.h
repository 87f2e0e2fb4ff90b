// Private copies of the runtime, such as packages bundle under names of their own. Needs _GNU_SOURCE.
#ifndef WEFT_TEST_COPY_H
#define WEFT_TEST_COPY_H

#include "check.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

// Loads a new copy of the file that holds the running runtime.
static inline void *load_copy(void) {
  Dl_info runtime;
  char path[64];
  EXPECT(dladdr(dlsym(RTLD_NEXT, "omp_get_max_threads"), &runtime));
  int from = open(runtime.dli_fname, O_RDONLY), to = memfd_create("runtime", 0);
  while (sendfile(to, from, NULL, 1 << 20) > 0) {}
  close(from);
  snprintf(path, sizeof path, "/proc/self/fd/%d", to);
  void *copy = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!copy) FAIL("cannot load a copy: %s", dlerror());
  return copy;
}

static inline void count_member(void *members) { ADD(*(int *)members, 1); }

// Opens a region in a copy, and returns how many threads ran it.
static inline int members_in_copy(void *copy, unsigned threads) {
  void (*parallel)(void (*)(void *), void *, unsigned, unsigned) = dlsym(copy, "GOMP_parallel");
  int members = 0;
  EXPECT(parallel);
  parallel(count_member, &members, threads, 0);
  return members;
}

#endif
