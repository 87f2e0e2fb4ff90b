// How a tool is found, and how it ends.
// REQUIRES: linux
// RUN: %compile
// RUN: %cc %openmp -fno-openmp -shared -fPIC -DTOOL %s -o %t.witness.so
// RUN: for answer in 0 1; do %cc %openmp -fno-openmp -shared -fPIC -DOFFERS=$answer %s -o %t.$answer.so || exit; done

// RUN: env OMP_TOOL_VERBOSE_INIT=%t.log OMP_TOOL_LIBRARIES=%t.absent.so::libm.so.6:%t.0.so:%t.witness.so:%t.1.so \
// RUN:   %run 2>&1 | FileCheck %s --check-prefix=ATTACHED
// RUN: FileCheck %s --check-prefix=LOG < %t.log
// LOG: the process has no ompt_start_tool
// LOG-NEXT: absent.so cannot be loaded: {{.*}}No such file
// LOG-NEXT: libm.so.6 has no ompt_start_tool
// LOG-NEXT: 0.so has an ompt_start_tool, which declines
// LOG-NEXT: witness.so offers a tool
// LOG-NEXT: the tool is attached
// ATTACHED: control 100
// ATTACHED-NEXT: finalized with 0 threads and 0 tasks left
// ATTACHED-NOT: {{.}}

// RUN: env OMP_TOOL=disabled OMP_TOOL_LIBRARIES=%t.witness.so %run 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: env OMP_TOOL_VERBOSE_INIT=stderr OMP_TOOL_LIBRARIES=%t.1.so %run 2>&1 | FileCheck %s --check-prefixes=DECLINED,NONE
// DECLINED: initializer has declined
// NONE: control -2
// NONE-NOT: {{.}}

// A tool may be linked after the runtime.
// RUN: %compile -lomp -Wl,--no-as-needed %t.witness.so && %run 2>&1 | FileCheck %s --check-prefix=ATTACHED

// RUN: %run finalize 2>&1 | FileCheck %s --check-prefix=EARLY
// EARLY: finalized with 0 threads and 0 tasks left
// EARLY-NEXT: control -2
// EARLY-NOT: {{.}}

// RUN: %run exit 2>&1 | FileCheck %s --check-prefix=EXIT
// EXIT: finalized with

// A child has its own copy of the tool, which never hears again of the parent's two workers.
// qemu fails when the child of a process with threads starts one.
// RUN: %if native %{ %run fork 2>&1 | FileCheck %s --check-prefix=FORK %}
// FORK: finalized with 2 threads
// FORK: finalized with 0 threads
#if defined TOOL
#define WITNESS_IS_LIBRARY
#include "Inputs/witness.h"

#elif defined OFFERS
#include <omp-tools.h>
#include <stdlib.h>

static int decline(ompt_function_lookup_t lookup, int device, ompt_data_t *tool) {
  (void)device, (void)tool;
  ((ompt_set_callback_t)lookup("ompt_set_callback"))(ompt_callback_parallel_begin, abort);
  return 0;
}

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  (void)version, (void)runtime;
  static ompt_start_tool_result_t result = {decline, (ompt_finalize_t)abort, {0}};
  return OFFERS ? &result : NULL;
}

#else
#include "check.h"
#include <omp-tools.h>
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern __attribute__((weak)) ompt_function_lookup_t lookup;
extern __attribute__((weak)) int living_threads;

static void *caller(void *unused) {
  EXPECT_EQ(members_of(3), 3);
  return unused;
}

int main(int argc, char **argv) {
  const char *how = argc > 1 ? argv[1] : "";
  pthread_t thread;
  pthread_create(&thread, NULL, caller, NULL);
  pthread_join(thread, NULL);
  caller(NULL);
  omp_pause_resource_all(omp_pause_hard);
  if (!strcmp(how, "fork")) EXPECT_EQ(LOAD(living_threads), 1); // a pause returns once the workers have ended
  caller(NULL);

  if (!strcmp(how, "finalize")) lookup("ompt_finalize_tool")(), caller(NULL);
  if (!strcmp(how, "exit")) {
#pragma omp parallel num_threads(2)
    if (omp_get_thread_num() == 1) exit(0);
  }
  if (!strcmp(how, "fork")) {
    int status;
    if (fork() == 0) caller(NULL), exit(0);
    EXPECT(wait(&status) > 0 && status == 0);
  }
  fprintf(stderr, "control %d\n", omp_control_tool(omp_control_tool_start, 0, NULL));
}
#endif
