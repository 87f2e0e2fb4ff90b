// A child that is forked while another thread starts the runtime starts over, and can fork in its turn.
// REQUIRES: linux, native
// RUN: %compile && %run
#include "process.h"
#include <omp-tools.h>
#include <pthread.h>

static int starts, forked;

static int initialize(ompt_function_lookup_t lookup, int device, ompt_data_t *tool) {
  (void)lookup, (void)device, (void)tool;
  if (ADD(starts, 1) == 1) AWAIT(LOAD(forked));
  return 1;
}

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  (void)version, (void)runtime;
  static ompt_start_tool_result_t result = {initialize, NULL, {0}};
  return &result;
}

static void region(void) { EXPECT_EQ(members_of(2), 2); }
static void *starter(void *unused) { return region(), unused; }
static void child(void) { region(), in_child(region); }

int main(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, starter, NULL);
  AWAIT(LOAD(starts));
  in_child(child);
  STORE(forked, 1);
  pthread_join(thread, NULL);
}
