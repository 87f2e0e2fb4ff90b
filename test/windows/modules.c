// The lookup finds a provider at the end of a list of modules that grows each time it is read, and keeps no other loaded.
// REQUIRES: gcc
// RUN: %cc -shared %S/../device/Inputs/provider.c -o %t.provider.dll
// RUN: %cc -shared %S/../device/Inputs/provider.c -o %t.rival.dll -DRIVAL -s
// RUN: %compile && %run %t
#define PSAPI_VERSION 2
#include "Inputs/imports.h"
#include <psapi.h>

enum { BATCH = 70 }; // more than the room that the lookup starts with

static const char *stem;
static HMODULE rivals[2 * BATCH];
static int loaded, readings;

static const char *path(const char *kind) {
  static char text[MAX_PATH];
  snprintf(text, sizeof text, "%s.%s.dll", stem, kind);
  return text;
}

static void load_rivals(void) {
  for (int end = loaded + BATCH; loaded < end; loaded++) {
    char copy[MAX_PATH];
    snprintf(copy, sizeof copy, "%s.%d.dll", stem, loaded);
    EXPECT(CopyFileA(path("rival"), copy, FALSE) && (rivals[loaded] = LoadLibraryA(copy)));
  }
}

static BOOL WINAPI list_while_growing(HANDLE process, HMODULE *list, DWORD size, DWORD *needed) {
  if (++readings <= 2) load_rivals();
  if (readings == 2) EXPECT(LoadLibraryA(path("provider")));
  return K32EnumProcessModules(process, list, size, needed);
}

int main(int argc, char **argv) {
  stem = argv[argc - 1];
  SetLastError(ERROR_TOO_MANY_SECRETS);
  EXPECT_EQ(members_of(2), 2);
  EXPECT(!omp_get_interop_name(omp_interop_none, omp_ipr_vendor));
  EXPECT_EQ(GetLastError(), ERROR_TOO_MANY_SECRETS);

  REPLACE_IMPORT(K32EnumProcessModules, list_while_growing);
  EXPECT_EQ(omp_get_num_devices(), 2);
  EXPECT(readings >= 3);
  for (int i = 0; i < loaded; i++) {
    char name[MAX_PATH];
    EXPECT(FreeLibrary(rivals[i]) && !GetModuleFileNameA(rivals[i], name, sizeof name));
  }
}
