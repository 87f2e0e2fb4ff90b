// What only the loader can tell a DLL, and the way out after a panic.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "thread.h"

DWORD weft_loading_thread;
uint64_t weft_module_changes = 1;

void weft_thread_exit(struct weft_thread *);

void weft_watch_thread(struct weft_thread *state) { weft_locals()->watched = state; }

// cgo cannot take the address of _errno itself.
int *weft_errno(void) { return &errno; }

static word read_thread_block(word offset) {
  word value;
  __asm__("mov %%gs:(%1), %0" : "=r"(value) : "r"(offset));
  return value;
}

// No header says where the process's environment block points to that lock. The place is the one that Wine keeps to.
BOOL weft_holds_loader_lock(void) {
  enum { THREAD_ID = 0x48, PROCESS_BLOCK = 0x60, LOADER_LOCK = 0x110 };
  volatile CRITICAL_SECTION *lock = *(CRITICAL_SECTION **)(read_thread_block(PROCESS_BLOCK) + LOADER_LOCK);
  return (word)lock->OwningThread == read_thread_block(THREAD_ID);
}

static void CALLBACK count_change(ULONG reason, const void *module, void *context) {
  (void)reason, (void)module, (void)context;
  __atomic_add_fetch(&weft_module_changes, 1, __ATOMIC_SEQ_CST);
}

// No header or import library has this function of ntdll's.
typedef LONG NTAPI LdrRegisterDllNotification(ULONG flags, __typeof__(count_change) *, void *context, void **cookie);

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
  (void)reserved;
  if (reason == DLL_THREAD_DETACH && weft_locals()->watched) weft_thread_exit(weft_locals()->watched);
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  weft_loading_thread = GetCurrentThreadId();
  void *cookie, *subscribe = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "LdrRegisterDllNotification");
  // Pinned, since workers and that callback outlive a FreeLibrary.
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (void *)self, &self) &&
         subscribe && ((LdrRegisterDllNotification *)subscribe)(0, count_change, NULL, &cookie) == 0;
}

extern IMAGE_DOS_HEADER __ImageBase;

// Go's panic functions jump here (see build/patch). addr2line turns the offset, plus the image base, into a line of Go.
__attribute__((force_align_arg_pointer)) void weft_failed(void) {
  fprintf(stderr, "weft: internal error at offset %#x\n", (unsigned)((char *)__builtin_return_address(0) - (char *)&__ImageBase - 1));
  abort();
}
