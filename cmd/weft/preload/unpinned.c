// libweftrun.so, which `weft run` preloads. A libgomp that Weft shadows is still loaded if it comes through DT_RPATH or
// under another name, and when OMP_PROC_BIND or OMP_PLACES is set its constructor pins the calling thread. Weft, and
// every later thread and child, would see one CPU. This is C because it must know its caller.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

int pthread_setaffinity_np(pthread_t thread, size_t size, const cpu_set_t *cpus) {
  static const char shadowed[] = "libgomp";
  Dl_info caller;
  if (dladdr(__builtin_return_address(0), &caller) && !strncmp(basename(caller.dli_fname), shadowed, strlen(shadowed)))
    return 0;
  __typeof__(pthread_setaffinity_np) *next = dlsym(RTLD_NEXT, __func__);
  return next(thread, size, cpus);
}
