// A program built without -fopenmp runs on the stub library alone, as one thread with no device.
// REQUIRES: weft
// RUN: %cc -I %weft/include %s -o %t%exe -L%weft/lib -Wl,-rpath,%weft/lib -lompstubs -pthread
// RUN: env OMP_NUM_THREADS=4 OMP_DISPLAY_ENV=true %run 2>&1 | count 0
// RUN: ulimit -c 0 && { %run deadlock 2>&1; true; } | FileCheck %s
// CHECK: weft: omp_set_lock would wait for ever
#include "check.h"
#include <string.h>

int main(int argc, char **argv) {
  omp_set_num_threads(8);
  EXPECT(omp_get_max_threads() == 1 && omp_get_num_threads() == 1 && omp_get_thread_num() == 0 && !omp_in_parallel());
  EXPECT(omp_get_team_size(0) == 1 && omp_get_team_size(1) == -1 && omp_get_place_num() == -1 && omp_get_num_devices() == 0);
  double start = omp_get_wtime();
  AWAIT(omp_get_wtime() > start + omp_get_wtick());
  char text[4] = "abc";
  EXPECT(omp_capture_affinity(text, sizeof text, "%n") == 0 && text[0] == 0);

  omp_lock_t lock;
  omp_nest_lock_t nest_lock;
  omp_init_lock(&lock), omp_init_nest_lock(&nest_lock);
  omp_set_lock(&lock), omp_set_nest_lock(&nest_lock);
  if (!strcmp(argv[argc - 1], "deadlock")) omp_set_lock(&lock);
  EXPECT(!omp_test_lock(&lock) && omp_test_nest_lock(&nest_lock) == 2);
  omp_unset_lock(&lock), omp_unset_nest_lock(&nest_lock);
  EXPECT(omp_test_lock(&lock) && omp_test_nest_lock(&nest_lock) == 2);

  omp_set_default_allocator(omp_init_allocator(omp_default_mem_space, 1, &(omp_alloctrait_t){omp_atk_alignment, 512}));
  char *block = omp_calloc(3, 4, omp_null_allocator);
  EXPECT_EQ(omp_target_memcpy(block, "..abcdefgh", 8, 1, 2, omp_get_initial_device(), omp_initial_device), 0);
  char *volatile grown = omp_realloc(block, 5000, omp_null_allocator, omp_null_allocator);
  EXPECT((uintptr_t)grown % 512 == 0 && grown[0] == 0 && !strcmp(grown + 1, "abcdefgh"));
  char corner[5] = "";
  const size_t two[] = {2, 2}, zero[] = {0, 0}, one[] = {1, 1}, three[] = {3, 3};
  EXPECT(omp_target_memcpy_rect(corner, grown, 1, 2, two, zero, one, two, three, 0, 0) == 0 && !strcmp(corner, "degh"));
  EXPECT(omp_target_memcpy(corner, grown, 1, 0, 0, 3, 0) != 0 && !omp_target_alloc(8, 3));
  omp_free(grown, omp_null_allocator);

  omp_interop_t never_read = (omp_interop_t)(uintptr_t)8;
  EXPECT(omp_get_interop_int(never_read, omp_ipr_vendor, NULL) == 0 && !omp_get_interop_ptr(never_read, omp_ipr_device, NULL));
  EXPECT(!omp_get_interop_str(never_read, omp_ipr_fr_name, NULL) && omp_get_num_interop_properties(never_read) == 0);
}
