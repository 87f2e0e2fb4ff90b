// A host without OpenMP loads and unloads a plugin whose constructor and destructor open regions,
// and so do while the loader's lock is held.
// RUN: %cc %openmp -shared -fPIC -DPLUGIN %s -o %t.so %link
// RUN: %cc %s -o %t && %run %t.so | FileCheck %s
// CHECK-COUNT-3: loaded with 3, unloaded with 3
#ifdef PLUGIN
#include "check.h"

__attribute__((constructor)) static void loaded(void) { printf("loaded with %d, ", members_of(3)); }
__attribute__((destructor)) static void unloaded(void) { printf("unloaded with %d\n", members_of(3)); }
#else
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
  for (int i = 0; i < 3; i++) {
    void *plugin = dlopen(argv[argc - 1], RTLD_NOW);
    if (!plugin) return puts(dlerror()), 1;
    dlclose(plugin);
  }
}
#endif
