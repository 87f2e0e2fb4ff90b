// A worker's stack is as large as the program was linked to have, or as OMP_STACKSIZE says, and unwinders get through
// the runtime's frames to the program's.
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
}
