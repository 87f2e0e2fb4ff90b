// The process ends promptly, with its status and its atexit handlers, when any thread calls exit
// inside a region or task, when main returns while another thread opens regions, and when main
// calls pthread_exit and so leaves the end to the last of the program's own threads.
// RUN: %compile
// RUN: for how in primary worker task return; do { %run $how; echo "status $?"; } | FileCheck %s -DSTATUS=7 || exit; done
// RUN: %if posix %{ for how in pthread_exit pthread_exit_first; do \
// RUN:   { %run $how; echo "status $?"; } | FileCheck %s -DSTATUS=0 || exit; done %}
// CHECK: handler ran
// CHECK-NEXT: status [[STATUS]]
#include "check.h"
#include <pthread.h>
#include <stdint.h>
#include <string.h>

static void handler(void) {
  EXPECT(members_of(2) >= 1);
  puts("handler ran");
}

static void *open_regions(void *rounds) {
  for (intptr_t i = 0; i < (intptr_t)rounds; i++) EXPECT_EQ(members_of(3), 3);
  return NULL;
}

static void start_thread(intptr_t rounds) {
  pthread_t thread;
  pthread_create(&thread, NULL, open_regions, (void *)rounds);
  pthread_detach(thread);
}

int main(int argc, char **argv) {
  const char *how = argv[argc - 1];
  atexit(handler);
#pragma omp parallel num_threads(3)
  {
    if (!strcmp(how, "primary") && omp_get_thread_num() == 0) exit(7);
    if (!strcmp(how, "worker") && omp_get_thread_num() == 2) exit(7);
#pragma omp single
#pragma omp task
    if (!strcmp(how, "task")) exit(7);
  }
  if (!strcmp(how, "return")) {
    start_thread(INTPTR_MAX);
    sleep_us(20000);
    return 7;
  }
  if (!strcmp(how, "pthread_exit_first")) start_thread(200);
  pthread_exit(NULL);
}
