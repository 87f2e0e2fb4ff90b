// Linked into every test. Ends the program before main unless the first definition of the OpenMP
// routines, which is the one that the loader binds, lies in the file that WEFT_LIBRARY names.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// Keeps the runtime among the needed libraries of a test that calls nothing in it.
extern int omp_get_thread_num(void);
__attribute__((used)) static int (*const needed)(void) = omp_get_thread_num;

static int same_file(const char *a, const char *b) {
  struct stat x, y;
  return a && !stat(a, &x) && !stat(b, &y) && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}

__attribute__((constructor)) static void require_weft(void) {
  Dl_info found = {0};
  dladdr(dlsym(RTLD_NEXT, "omp_get_thread_num"), &found);
  if (same_file(found.dli_fname, WEFT_LIBRARY)) return;
  fprintf(stderr, "served by %s, not by %s\n", found.dli_fname ? found.dli_fname : "nothing", WEFT_LIBRARY);
  _exit(99);
}
