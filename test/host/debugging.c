// From inside a region or a task, backtrace(), gdb and a walk of frame pointers, as perf makes it,
// reach the program's own frames, and workers have names.
// RUN: %compile -g -rdynamic -fno-omit-frame-pointer && %run
// RUN: %if native %{ %start gdb -nx -batch -ex 'break stop_here' -ex run -ex backtrace %t 2>&1 | FileCheck %s %}
// CHECK: #0 {{.*}}stop_here
// CHECK: #{{.*}} main (
#define _GNU_SOURCE
#include "check.h"
#include <dlfcn.h>
#include <execinfo.h>
#include <pthread.h>
#include <string.h>

// Tells whether some caller has this name, or lies in a file whose name contains it.
static int called_from(const char *name) {
  void *frames[128];
  int count = backtrace(frames, COUNT(frames));
  for (int i = 0; i < count; i++) {
    Dl_info info;
    if (!dladdr(frames[i], &info)) continue;
    if ((info.dli_sname && !strcmp(info.dli_sname, name)) || strstr(info.dli_fname, name)) return 1;
  }
  return 0;
}

static void **main_frame;

__attribute__((noinline)) void stop_here(void) {
  EXPECT(called_from("main"));
  for (void **frame = __builtin_frame_address(0); frame != main_frame; frame = *frame)
    EXPECT((void **)*frame > frame && (void **)*frame <= main_frame);
}

static void expect_whole_stack(void) {
  if (omp_get_thread_num() == 0) stop_here();
  else EXPECT(called_from("libc.so")); // where threads start
}

int main(void) {
  main_frame = __builtin_frame_address(0);
  char own_name[16], name[16];
  pthread_getname_np(pthread_self(), own_name, sizeof own_name);
#pragma omp parallel num_threads(2) private(name)
  {
    for (int i = 0; i < 10; i++) {
#pragma omp task if (i > 0)
      expect_whole_stack();
    }
#pragma omp taskwait
    expect_whole_stack();
#pragma omp taskloop
    for (int i = 0; i < 10; i++) expect_whole_stack();
    pthread_getname_np(pthread_self(), name, sizeof name);
    EXPECT_EQ(strcmp(name, own_name) != 0, omp_get_thread_num() != 0);
  }
}
