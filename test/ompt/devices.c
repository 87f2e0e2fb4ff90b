// libomptarget's events reach the tool, through ompt_libomp_connect.
// REQUIRES: clang, linux, native, weft
// RUN: %compile %frames -fopenmp-targets=$(clang-22 -dumpmachine) -Xarch_host -DHOST
// RUN: env OMP_TARGET_OFFLOAD=mandatory LD_LIBRARY_PATH=%weft/lib %run 2>&1 | FileCheck %s
// CHECK: device 0 initialized
// CHECK: deferred region ended
// CHECK: finalized with 0 threads and 0 tasks left
#ifdef HOST
#include <omp-tools.h>
static void on_device_initialize(int, const char *, ompt_device_t *, ompt_function_lookup_t, const char *);
static void on_target_emi(ompt_target_t, ompt_scope_endpoint_t, int, ompt_data_t *, ompt_data_t *, ompt_data_t *, const void *);
static void on_target_submit_emi(ompt_scope_endpoint_t, ompt_data_t *, ompt_id_t *, unsigned);
#define MORE_EVENTS(X) X(device_initialize) X(target_emi) X(target_submit_emi)
#include "Inputs/witness.h"

static void on_device_initialize(int number, const char *type, ompt_device_t *device, ompt_function_lookup_t entries,
                                 const char *documentation) {
  (void)type, (void)device, (void)entries, (void)documentation;
  fprintf(stderr, "device %d initialized\n", number);
}

static void on_target_emi(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device, ompt_data_t *task,
                          ompt_data_t *target_task, ompt_data_t *target, const void *code) {
  (void)kind, (void)code;
  EXPECT(device == 0 && task == task_at(0).data && target_task);
  if (endpoint == ompt_scope_begin) target->value = get_unique_id();
  scope(endpoint, "target", target->value);
  if (endpoint == ompt_scope_end && task_at(0).flags & ompt_task_target) fputs("deferred region ended\n", stderr);
}

static void on_target_submit_emi(ompt_scope_endpoint_t endpoint, ompt_data_t *target, ompt_id_t *operation, unsigned teams) {
  (void)operation, (void)teams;
  scope(endpoint, "submit", target->value);
}
#else
#define EXPECT_TRACE(expected)
#define forget_trace()
#endif

int main(void) {
  int value = 1;
  forget_trace();
#pragma omp target map(value)
  value *= 2;
  EXPECT_TRACE("target( submit( ) )");
#pragma omp target map(value) nowait
  value *= 3;
#pragma omp taskwait
  EXPECT_TRACE("create-target taskwait( )");
  return value != 6;
}
