// Where libomp and libgomp give one name different conventions, a program gets the one that it was linked with.
// REQUIRES: gcc, linux, weft
// RUN: %compile -ldl && env OMP_PLACES=threads %run
#define _GNU_SOURCE
#include "check.h"
#include <dlfcn.h>
#include <string.h>

#define LIBOMP(result, name, ...) ((result(*)(__VA_ARGS__))dlvsym(RTLD_DEFAULT, #name, "VERSION"))
#define DEFAULT(result, name, ...) ((result(*)(__VA_ARGS__))dlsym(RTLD_DEFAULT, #name))

int main(void) {
  LIBOMP(void, omp_set_default_allocator_, uintptr_t)(omp_const_mem_alloc);
  EXPECT_EQ(omp_get_default_allocator(), omp_const_mem_alloc);
  DEFAULT(void, omp_set_default_allocator_, uintptr_t *)(&(uintptr_t){omp_thread_mem_alloc});
  EXPECT_EQ(omp_get_default_allocator(), omp_thread_mem_alloc);

  EXPECT_EQ(LIBOMP(int, omp_get_place_num_procs_, int)(0), 1);
  EXPECT_EQ(DEFAULT(int, omp_get_place_num_procs_, int *)(&(int){0}), 1);
  EXPECT_EQ(LIBOMP(int, omp_pause_resource_all_, int)(omp_pause_soft), 0);
  EXPECT_EQ(DEFAULT(int, omp_pause_resource_all_, int *)(&(int){omp_pause_soft}), 0);

  // An integer of 8 bytes that does not fit in 4 is not cut down to its low half.
  EXPECT_EQ(DEFAULT(int, omp_get_team_size_8_, int64_t *)(&(int64_t){1LL << 32}), -1);
  // A schedule's kind has 4 bytes whatever the default, so what follows it is not read.
  omp_sched_t kinds[2] = {omp_sched_guided, omp_sched_auto};
  int chunk;
  DEFAULT(void, omp_set_schedule_8_, omp_sched_t *, int64_t *)(kinds, &(int64_t){1LL << 32});
  omp_get_schedule(&kinds[1], &chunk);
  EXPECT(kinds[1] == omp_sched_guided && chunk == INT32_MAX);

  char text[5] = "";
  LIBOMP(void, omp_set_affinity_format, const char *, size_t)("abc", 2);
  EXPECT(LIBOMP(size_t, omp_get_affinity_format, char *, size_t)(text, 4) == 2 && !strcmp(text, "ab  "));
  EXPECT(DEFAULT(size_t, omp_get_affinity_format, char *, size_t)(text, 4) == 2 && !strcmp(text, "ab"));
}
