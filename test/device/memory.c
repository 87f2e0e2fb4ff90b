// The routines for device memory, on the host and on each device of libomptarget's.
// REQUIRES: weft
// RUN: %compile && %run 0
// RUN: %if clang && linux && native %{ %compile -fopenmp-targets=$(clang-22 -dumpmachine) && %run 4 %}
#include "check.h"
#include <string.h>

static const int host = omp_initial_device;

static void test_rectangles(int device) {
  unsigned long long seed = 1;
  enum { SIDE = 5 };
  short source[SIDE][SIDE][SIDE], result[SIDE][SIDE][SIDE];
  for (int i = 0; i < SIDE * SIDE * SIDE; i++) ((short *)source)[i] = i;
  void *block = omp_target_alloc(sizeof result, device);
  for (int round = 0; round < 50; round++) {
    size_t volume[3], to[3], from[3], sides[] = {SIDE, SIDE, SIDE};
    for (int d = 0; d < 3; d++) {
      volume[d] = 1 + random_below(&seed, SIDE);
      to[d] = random_below(&seed, SIDE + 1 - volume[d]);
      from[d] = random_below(&seed, SIDE + 1 - volume[d]);
    }
    EXPECT(omp_target_memset(block, -1, sizeof result, device) == block);
    if (round % 2) {
      EXPECT_EQ(omp_target_memcpy_rect(block, source, sizeof(short), 3, volume, to, from, sides, sides, device, host), 0);
    } else {
      EXPECT_EQ(omp_target_memcpy_rect_async(block, source, sizeof(short), 3, volume, to, from, sides, sides, device, host, 0, NULL), 0);
#pragma omp taskwait
    }
    EXPECT_EQ(omp_target_memcpy(result, block, sizeof result, 0, 0, host, device), 0);
    for (size_t i = 0; i < SIDE * SIDE * SIDE; i++) {
      size_t x = i / SIDE / SIDE - to[0], y = i / SIDE % SIDE - to[1], z = i % SIDE - to[2];
      int inside = x < volume[0] && y < volume[1] && z < volume[2];
      EXPECT_EQ(((short *)result)[i], inside ? source[from[0] + x][from[1] + y][from[2] + z] : -1);
    }
  }
  EXPECT(omp_target_memcpy_rect(NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, device, host) >= 3);
  omp_target_free(block, device);
}

// Each step waits for the one before, by lists of one and of two objects.
static void test_asynchronous(int device) {
  char text[8] = "", *block = omp_target_alloc(8, device);
  omp_depend_t objects[2];
#pragma omp depobj(objects[0]) depend(inout : block)
#pragma omp depobj(objects[1]) depend(inout : text)
#pragma omp parallel num_threads(3)
#pragma omp single
  {
#pragma omp task depend(out : text)
    sleep_us(2000), strcpy(text, "abcdefg");
    EXPECT(omp_target_memset_async(block, 'x', 8, device, 1, objects) == block);
    EXPECT_EQ(omp_target_memcpy_async(block, text, 3, 1, 2, device, host, 2, objects), 0);
#pragma omp task depend(out : text)
    sleep_us(2000), strcpy(text, "1234567");
    EXPECT_EQ(omp_target_memcpy_async(text, block, 5, 0, 0, host, device, 1, objects + 1), 0);
#pragma omp task depend(in : text)
    EXPECT(strcmp(text, "xcdex67") == 0);
  }
  omp_target_free(block, device);
}

static void test_host_alone(void) {
  int value = 0;
  size_t one[] = {1, 1}, huge[] = {1, (size_t)1 << 62};
  EXPECT(omp_target_is_present(&value, 0) && omp_target_is_accessible(&value, 4, host) && omp_get_mapped_ptr(&value, 0) == &value);
  EXPECT(!omp_target_is_present(&value, 1) && !omp_target_is_accessible(&value, 4, 1) && !omp_get_mapped_ptr(&value, 1));
  EXPECT(!omp_target_alloc(8, 1) && !omp_target_alloc(0, 0) && !omp_target_alloc((size_t)-1, 0));
  EXPECT(omp_target_associate_ptr(&value, &value, 4, 0, 0) && omp_target_disassociate_ptr(&value, 0));
  EXPECT(omp_target_memcpy(&value, one, 4, 0, 0, 0, 1) && omp_target_memcpy(NULL, one, 4, 0, 0, 0, 0));
  EXPECT(omp_target_memcpy(&value, one, (size_t)-1, 0, 0, 0, 0) && !omp_target_memcpy(NULL, NULL, 0, 0, 0, 0, 0));
  EXPECT(omp_target_memcpy_rect(&value, &value, 4, 2, one, one, one, huge, one, 0, 0));
  EXPECT(omp_target_memcpy_rect(&value, &value, 4, 0, one, one, one, one, one, 0, 0));

  EXPECT(omp_get_device_memspace(host, omp_high_bw_mem_space) == omp_high_bw_mem_space);
  EXPECT(omp_get_devices_all_memspace(omp_default_mem_space) == omp_default_mem_space);
  EXPECT(omp_get_devices_and_host_allocator(2, (int[]){0, host}, omp_default_mem_space) == omp_default_mem_alloc);
  EXPECT(omp_get_devices_all_allocator(omp_low_lat_mem_space) == omp_low_lat_mem_alloc);
  EXPECT(omp_get_devices_allocator(2, (int[]){0, 1}, omp_const_mem_space) == omp_null_allocator);
  EXPECT(omp_get_device_and_host_memspace(1, omp_const_mem_space) == omp_null_mem_space);
  EXPECT_EQ(omp_get_memspace_num_resources(omp_const_mem_space), 1);
  EXPECT(omp_get_submemspace(omp_const_mem_space, 1, (int[]){0}) == omp_const_mem_space);
  EXPECT(omp_get_submemspace(omp_const_mem_space, 1, (int[]){1}) == omp_null_mem_space);
  EXPECT(!omp_get_dyn_gprivate_ptr(0, omp_access_cgroup) && !omp_get_dyn_gprivate_size(omp_access_cgroup));
}

static void test_mapping(int device) {
  int value = 1, *block = omp_target_alloc(2 * sizeof value, device);
  EXPECT(!omp_target_is_present(&value, device) && !omp_target_associate_ptr(&value, block, sizeof value, sizeof value, device));
  EXPECT(omp_target_is_present(&value, device) && omp_get_mapped_ptr(&value, device) == block + 1);
#pragma omp target device(device) map(always, tofrom : value)
  value++;
  EXPECT(value == 2 && !omp_target_disassociate_ptr(&value, device) && !omp_target_is_present(&value, device));
  omp_target_free(block, device);
}

int main(int argc, char **argv) {
  int devices = omp_get_num_devices();
  EXPECT(argc == 2 && devices == atoi(argv[1]));
  for (int device = host; device <= devices; device++) {
    test_rectangles(device);
    test_asynchronous(device);
  }
  devices ? test_mapping(devices - 1) : test_host_alone();
}
