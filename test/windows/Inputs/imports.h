// Puts a test's own function in the place of one that Weft imports from the system.
#include "check.h"
#include <string.h>
#include <windows.h>

#define REPLACE_IMPORT(name, replacement) replace_import(#name, (__typeof__(&name)){replacement})

static void replace_import(const char *name, void *replacement) {
  char *base = (char *)GetModuleHandleA("libomp.dll");
  IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  IMAGE_IMPORT_DESCRIPTOR *from = (void *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
  for (; from->Name; from++) {
    ULONGLONG *names = (void *)(base + from->OriginalFirstThunk);
    for (void **slot = (void *)(base + from->FirstThunk); *names; names++, slot++) {
      if (strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + *names))->Name, name)) continue;
      EXPECT(VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &(DWORD){0}));
      *slot = replacement;
      return;
    }
  }
  FAIL("libomp.dll does not import %s", name);
}
