// A worker's stack is as large as the program was linked to have, or as OMP_STACKSIZE says, and unwinders get through
// the runtime's frames to the program's. The runtime's code commits more of a stack when it needs to.
// RUN: %compile -Wl,--stack,0x800000 && %run 8 && env OMP_STACKSIZE=40M %run 40
#include "check.h"
#include <windows.h>

static void *caller_of_main;

__attribute__((noinline)) static int reaches(void *address) {
  void *frames[60];
  int count = CaptureStackBackTrace(0, COUNT(frames), frames, NULL), found = 0;
  for (int i = 0; i < count; i++) found |= frames[i] == address;
  return found;
}

__attribute__((noinline)) static void enter_near(char *limit, int room) {
  volatile char filler[(char *)__builtin_frame_address(0) - limit - room];
  char text[64];
  filler[0] = 0;
  EXPECT(omp_capture_affinity(text, sizeof text, "%A") > 0 && filler[0] == 0);
}

// Windows commits a stack page by page behind a guard page. Wine commits it whole, unless it finds such a page.
static void expect_growth(void) {
  enum { PAGE = 4096 };
  volatile NT_TIB *thread;
  __asm__("mov %%gs:0x30, %0" : "=r"(thread)); // gcc 12 warns of NtCurrentTeb
  char *limit = (char *)((uintptr_t)__builtin_frame_address(0) / PAGE * PAGE);
  for (int room = 256; room < 1024; room += 64) {
    limit -= 16 * PAGE;
    EXPECT(VirtualProtect(limit - PAGE, PAGE, PAGE_READWRITE | PAGE_GUARD, &(DWORD){0}));
    thread->StackLimit = limit;
    enter_near(limit, room);
    EXPECT((char *)thread->StackLimit < limit);
  }
}

int main(int argc, char **argv) {
  caller_of_main = __builtin_return_address(0);
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) {
    ULONG_PTR low, high;
    GetCurrentThreadStackLimits(&low, &high);
    EXPECT_EQ((high - low) >> 20, atoi(argv[argc - 1]));
  } else {
    EXPECT(reaches(caller_of_main));
#pragma omp task if (0)
    EXPECT(reaches(caller_of_main));
  }
  expect_growth();
}
