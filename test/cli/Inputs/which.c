// Says which file serves its OpenMP calls, and what that runtime sees.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <omp.h>
#include <stdio.h>

int main(void) {
  int members = 0;
#pragma omp parallel num_threads(3) reduction(+ : members)
  members++;
  Dl_info runtime;
  dladdr(dlsym(RTLD_DEFAULT, "omp_get_thread_num"), &runtime);
  const char *(*version)(void) = dlsym(RTLD_DEFAULT, "weft_get_version");
  printf("%d members, %d CPUs, Weft %s, from %s\n", members, omp_get_num_procs(), version ? version() : "absent", runtime.dli_fname);
  return 0;
}
