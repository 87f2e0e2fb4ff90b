// Linked into every test. Ends the program before main unless its OpenMP routines lie in the file that WEFT_LIBRARY names.
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <windows.h>

// So declared, its address is the one that the loader has bound.
__declspec(dllimport) int omp_get_thread_num(void);

__attribute__((constructor)) static void require_weft(void) {
  char found[4096] = "nothing", wanted[4096] = "";
  HMODULE module;
  if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                         (char *)omp_get_thread_num, &module))
    GetModuleFileNameA(module, found, sizeof found);
  GetFullPathNameA(WEFT_LIBRARY, sizeof wanted, wanted, NULL);
  if (lstrcmpiA(found, wanted) == 0) return;
  fprintf(stderr, "served by %s, not by %s\n", found, wanted);
  ExitProcess(99);
}
