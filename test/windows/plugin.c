// A host without OpenMP loads and unloads a plugin, on a thread that then ends. The plugin's constructor and destructor run
// under the loader's lock, the last time after the workers have been killed at exit, so their regions have one thread.
// RUN: %cc %openmp -shared -DPLUGIN %s -o %t.dll %link
// RUN: %cc %s -o %t.exe && %run %t.dll | FileCheck %s
// CHECK-COUNT-3: loaded with 1, called with 3, unloaded with 1
#ifdef PLUGIN
#include "check.h"

static void report(const char *format) {
  int tasks = 0;
#pragma omp target nowait map(tasks)
  tasks++;
#pragma omp taskwait
  EXPECT_EQ(tasks, 1);
  printf(format, members_of(3));
  fflush(stdout);
}

__attribute__((constructor)) static void loaded(void) { report("loaded with %d, "); }
__declspec(dllexport) void called(void) { report("called with %d, "); }
__attribute__((destructor)) static void unloaded(void) { report("unloaded with %d\n"); }
#else
#include <windows.h>

static HMODULE use(const char *path) {
  HMODULE plugin = LoadLibraryA(path);
  GetProcAddress(plugin, "called")();
  return plugin;
}

static DWORD WINAPI use_and_unload(void *path) { return FreeLibrary(use(path)); }

int main(int argc, char **argv) {
  for (int i = 0; i < 2; i++) WaitForSingleObject(CreateThread(NULL, 0, use_and_unload, argv[argc - 1], 0, NULL), INFINITE);
  use(argv[argc - 1]);
}
#endif
