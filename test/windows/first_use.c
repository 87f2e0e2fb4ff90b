// One thread starts the runtime while another is in a DLL's constructor, which then uses OpenMP too.
// REQUIRES: gcc
// RUN: %cc %openmp -shared -DPLUGIN %s -o %t.dll %link
// RUN: %compile && %run %t.dll
#include "check.h"
#include <windows.h>

static HANDLE constructing(void) { return CreateEventA(NULL, TRUE, FALSE, "weft-test-first-use"); }

#ifdef PLUGIN
__attribute__((constructor)) static void loaded(void) {
  SetEvent(constructing());
  sleep_us(100000); // lets the other thread get as far as it can
  EXPECT_EQ(members_of(2), 1);
}
#else
static DWORD WINAPI load(void *path) { return LoadLibraryA(path) != NULL; }

int main(int argc, char **argv) {
  HANDLE begun = constructing(), loader = CreateThread(NULL, 0, load, argv[argc - 1], 0, NULL);
  WaitForSingleObject(begun, INFINITE);
  EXPECT_EQ(members_of(2), 2);
  WaitForSingleObject(loader, INFINITE);
}
#endif
