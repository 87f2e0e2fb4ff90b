// LLVM's libomptarget on Weft, with the processor as the device.
// REQUIRES: clang, linux, native, weft
// RUN: %compile -fopenmp-targets=$(clang-22 -dumpmachine)
// RUN: env OMP_TARGET_OFFLOAD=mandatory %run
// RUN: env OMP_PROC_BIND=close OMP_PLACES=threads %run
// RUN: env OMP_TARGET_OFFLOAD=disabled %run disabled
#define _GNU_SOURCE
#include "check.h"
#include <sched.h>
#include <stdint.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void test_mapping(void) {
  int kept[2] = {1, 2}, returned = 0, initial = 1;
  omp_set_default_device(1);
#pragma omp target data map(to : kept)
  {
    EXPECT(omp_target_is_present(kept, 1) && !omp_target_is_present(kept, 0));
#pragma omp target map(from : returned, initial)
    returned = kept[0] += 10, initial = omp_is_initial_device();
    EXPECT(returned == 11 && kept[0] == 1 && !initial);
#pragma omp target update from(kept)
    EXPECT_EQ(kept[0], 11);
  }
  EXPECT_EQ(omp_get_device_from_uid(omp_get_uid_from_device(omp_get_initial_device())), omp_get_num_devices());
}

static void test_reduction(void) {
  long sum = 0;
#pragma omp target teams distribute parallel for num_teams(3) reduction(+ : sum)
  for (int i = 0; i < 1000; i++) sum += i;
  EXPECT_EQ(sum, 499500);
}

// This device can reach the host's memory. Each side waits for the other, and the host is at no scheduling point.
static void test_overlap(void) {
  int turn = 0, value = 1, other = 0;
  uintptr_t address = (uintptr_t)&turn;
  for (int step = 0; step < 3; step++) {
#pragma omp target nowait depend(inout : value) map(tofrom : value)
    {
      AWAIT(LOAD(*(int *)address) == 2 * step + 1);
      value = 10 * value + step;
      ADD(*(int *)address, 1);
    }
  }
  // This one is independent, and so passes those.
#pragma omp target nowait
  STORE(*(int *)address, 1);
#pragma omp task depend(in : value) shared(value, other)
  other = value;
  for (int step = 1; step < 3; step++) {
    AWAIT(LOAD(turn) == 2 * step);
    ADD(turn, 1);
  }
#pragma omp taskwait
  EXPECT(turn == 6 && other == 1012);
}

static void test_many_at_once(void) {
  int results[100];
#pragma omp parallel for num_threads(3)
  for (int i = 0; i < COUNT(results); i++) {
#pragma omp target parallel nowait num_threads(2) map(from : results[i : 1])
#pragma omp single
    results[i] = i;
  }
  for (int i = 0; i < COUNT(results); i++) EXPECT_EQ(results[i], i);
}

static int usable_cpus(void) {
  cpu_set_t mask;
  return sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask) : 0;
}

// A helper takes on the task's default device, and not its creator's place.
static void test_helper(int cpus) {
  int seen = 0;
  omp_set_default_device(3);
#pragma omp target enter data map(alloc : seen) nowait depend(out : seen)
#pragma omp target map(always, from : seen) nowait depend(out : seen)
  seen = usable_cpus();
#pragma omp taskwait
  EXPECT(omp_target_is_present(&seen, 3) && !omp_target_is_present(&seen, 0));
  EXPECT_EQ(seen, cpus);
#pragma omp target exit data map(delete : seen)
}

static void test_task_reduction(void) {
  int sum = 0;
#pragma omp parallel num_threads(3)
#pragma omp single
#pragma omp taskgroup task_reduction(+ : sum)
#pragma omp taskgroup
  for (int i = 1; i <= 20; i++) {
#pragma omp target nowait in_reduction(+ : sum) depend(inout : sum) // clang 22 adds to the original, not to its copy
    sum += i;
  }
  EXPECT_EQ(sum, 210);
}

// Such a block is the device's own, without the header that Weft's have.
static void test_allocator(void) {
  void llvm_omp_target_free_shared(void *, int), *llvm_omp_target_alloc_shared(size_t, int);
  int device = omp_get_default_device();
  omp_free(llvm_omp_target_alloc_shared(8, device), llvm_omp_target_shared_mem_alloc);
  int *block = omp_alloc(sizeof *block, llvm_omp_target_shared_mem_alloc);
#pragma omp target is_device_ptr(block)
  *block = 4;
  EXPECT_EQ(*block, 4);
  llvm_omp_target_free_shared(block, device);

  for (omp_allocator_handle_t a = llvm_omp_target_host_mem_alloc; a <= llvm_omp_target_device_mem_alloc; a++) {
    omp_free(memset(omp_alloc(256, a), 1, 256), a); // this plugin's memory is all the host's
    volatile char *zeroed = omp_calloc(1, 256, a);
    for (int i = 0; i < 256; i++) EXPECT_EQ(zeroed[i], 0);
    omp_free((void *)zeroed, a);
  }
  omp_alloctrait_t traits[] = {{omp_atk_pool_size, 64}, {omp_atk_fallback, omp_atv_allocator_fb}, {omp_atk_fb_data, llvm_omp_target_shared_mem_alloc}};
  omp_allocator_handle_t mixed = omp_init_allocator(omp_default_mem_space, COUNT(traits), traits);
  omp_free(omp_alloc(256, mixed), mixed);
}

// This plugin has no foreign runtime, so its object is omp_interop_none. libomp would pass that on, and crash.
static void test_interop(void) {
  omp_interop_t object = omp_interop_none;
  int code = omp_irc_other, value = 0;
#pragma omp target nowait depend(out : value) map(from : value)
  sleep_us(2000), value = 1;
#pragma omp interop init(targetsync : object) device(2) depend(in : value)
  EXPECT(!omp_get_interop_int(object, omp_ipr_device_num, &code) && code == omp_irc_empty);
  EXPECT(strstr(omp_get_interop_rc_desc(object, code), "omp_interop_none"));
#pragma omp interop use(object) device(2)
#pragma omp interop destroy(object) device(2)
#pragma omp taskwait
  EXPECT_EQ(value, 1);
}

int main(int argc, char **argv) {
  (void)argv;
  int cpus = usable_cpus();
  EXPECT_EQ(omp_get_num_devices() == 0, argc > 1);
  test_reduction();
  if (argc > 1) return 0;
  test_mapping();
  test_overlap();
#pragma omp parallel num_threads(2)
#pragma omp masked
  test_overlap();
  test_many_at_once();
  test_helper(cpus);
  test_task_reduction();
  test_allocator();
  test_interop();

  int status;
  if (fork() == 0) test_overlap(), _exit(0);
  EXPECT(wait(&status) > 0 && status == 0);
}
