// Traits, fallbacks and every routine that allocates.
// RUN: %compile && ulimit -c 0 && %run
// RUN: env OMP_ALLOCATOR=omp_low_lat_mem_space:alignment=1024,pool_size=5000,fallback=null_fb %run environment
// RUN: for case in abort twice handle; do { %run $case 2>&1 && echo survived; true; } \
// RUN:   | FileCheck %s --check-prefix=${case^^} --implicit-check-not=survived || exit; done
// ABORT: weft: {{.*}}abort_fb{{.*}} 2000 bytes
// TWICE: weft: a block was freed twice
// HANDLE: weft: there is no allocator with the handle 77
#include "check.h"
#include <string.h>

#define ALLOCATOR(...) \
  omp_init_allocator(omp_default_mem_space, COUNT(((omp_alloctrait_t[]){__VA_ARGS__})), (omp_alloctrait_t[]){__VA_ARGS__})
#define ALIGNED(address, alignment) ((address) != NULL && (uintptr_t)(address) % (alignment) == 0)
#define NO_FALLBACK {omp_atk_fallback, omp_atv_null_fb}

// Through these the compiler assumes nothing of a block.
static void *(*volatile get)(size_t, omp_allocator_handle_t) = omp_alloc;
static volatile size_t huge = SIZE_MAX - 40;

static void traits(void) {
  EXPECT(!ALLOCATOR({omp_atk_alignment, 24}) && !ALLOCATOR({omp_atk_alignment, 0}) && !ALLOCATOR({99, 1}));
  EXPECT(!ALLOCATOR({omp_atk_fallback, omp_atv_nearest}) && !ALLOCATOR({omp_atk_pinned, 1 << 20}));
  EXPECT(!ALLOCATOR({omp_atk_fallback, omp_atv_allocator_fb}) && !omp_init_allocator(50, 0, NULL));
  omp_allocator_handle_t accepted[] = {
      ALLOCATOR({omp_atk_sync_hint, omp_atv_private}, {omp_atk_access, omp_atv_all}, {omp_atk_alignment, omp_atv_default}),
      ALLOCATOR({omp_atk_partition, omp_atv_interleaved}, {omp_atk_pinned, omp_atv_true}),
      omp_init_allocator(omp_high_bw_mem_space, 0, NULL),
      omp_default_mem_alloc, omp_high_bw_mem_alloc, omp_thread_mem_alloc,
  };
  for (int i = 0; i < COUNT(accepted); i++) {
    EXPECT(accepted[i] && !get(0, accepted[i]) && !get(huge, accepted[i]) && !omp_calloc(huge / 2, 4, accepted[i]));
    char *block = omp_aligned_calloc(8192, 100, 100, accepted[i]);
    EXPECT(ALIGNED(block, 8192) && !block[0] && !block[9999]);
    omp_free(block, accepted[i]);
    omp_destroy_allocator(accepted[i]);
  }
}

static void fallbacks(void) {
  omp_allocator_handle_t second = ALLOCATOR({omp_atk_pool_size, 3000}, NO_FALLBACK);
  omp_allocator_handle_t first = ALLOCATOR({omp_atk_pool_size, 3000}, {omp_atk_alignment, 256},
                                           {omp_atk_fallback, omp_atv_allocator_fb}, {omp_atk_fb_data, second});
  char *a = get(2000, first), *b = get(2000, first);
  EXPECT(ALIGNED(a, 256) && ALIGNED(b, 256) && !get(2000, first) && !get(2000, second));
  omp_free(b, omp_null_allocator);
  omp_free(b = get(2000, second), second);
  EXPECT(b);
  // A block may grow within its pool, and stays as it is when it cannot.
  strcpy(a, "kept");
  a = omp_realloc(a, 2900, omp_null_allocator, omp_null_allocator);
  EXPECT(ALIGNED(a, 256) && !omp_realloc(a, 3100, first, first) && !strcmp(a, "kept"));
  EXPECT(!omp_realloc(a, 0, first, first));
  omp_destroy_allocator(first);
  omp_destroy_allocator(second);

  first = ALLOCATOR({omp_atk_pool_size, 100});
  omp_free(a = get(2000, first), first);
  EXPECT(a);
  omp_destroy_allocator(first);
}

// Threads free each other's blocks, under a pool that has room for all but one.
static void teams(int size) {
  omp_allocator_handle_t pool = ALLOCATOR({omp_atk_pool_size, size * 10000}, {omp_atk_alignment, 128}, NO_FALLBACK);
  void *blocks[MAX_TEAM];
  int refused = 0, own = 5;
  omp_set_default_allocator(pool);
#pragma omp parallel reduction(+ : refused)
  for (int round = 0, me = omp_get_thread_num(); round < 3; round++) {
    refused += !(blocks[me] = get(10000, omp_null_allocator));
#pragma omp barrier
    omp_free(blocks[(me + 1) % size], omp_null_allocator);
#pragma omp barrier
  }
  EXPECT_EQ(refused, 3);
#pragma omp parallel firstprivate(own) allocate(pool : own)
  {
    int *volatile address = &own;
    EXPECT(ALIGNED(address, 128) && own == 5);
    omp_set_default_allocator(omp_const_mem_alloc);
  }
  EXPECT_EQ(omp_get_default_allocator(), pool);
  omp_set_default_allocator(omp_default_mem_alloc);
  omp_destroy_allocator(pool);
}

static void extensions(void) {
  extern void GOMP_add_alloc(void *);
  extern _Bool GOMP_is_alloc(void *);
  char *a = kmp_calloc(10, 3), *b = kmp_aligned_malloc(5, 4096), *empty = kmp_malloc(0);
  EXPECT(a && !a[29] && ALIGNED(b, 4096) && empty && !kmp_aligned_malloc(5, 24));
  a[0] = 7;
  EXPECT((a = kmp_realloc(a, 1 << 20)) && (a = kmp_realloc(a, 1 << 22)) && a[0] == 7);
  GOMP_add_alloc(a);
  EXPECT(!GOMP_is_alloc(b) && !GOMP_is_alloc(NULL) && GOMP_is_alloc(a) && !GOMP_is_alloc(a));
  kmp_free(a), kmp_free(b), kmp_free(empty), kmp_free(NULL);
}

int main(int argc, char **argv) {
  const char *mode = argv[argc - 1];
  if (!strcmp(mode, "environment")) {
    void *block = get(3000, omp_null_allocator);
    EXPECT(ALIGNED(block, 1024) && !get(3000, omp_get_default_allocator()));
  } else if (!strcmp(mode, "abort")) {
    get(2000, ALLOCATOR({omp_atk_pool_size, 1000}, {omp_atk_fallback, omp_atv_abort_fb}));
  } else if (!strcmp(mode, "twice")) {
    void *block = get(8, omp_null_allocator);
    omp_free(block, omp_null_allocator), omp_free(block, omp_null_allocator);
  } else if (!strcmp(mode, "handle")) {
    get(8, 77);
  } else {
    traits(), fallbacks(), for_each_team_size(teams), extensions();
  }
}
