// Memory allocators, used by all threads at once.
#include "harness.h"

#include <omp.h>
#include <stddef.h>
#include <stdint.h>

enum { LIVE_BLOCKS = 16 };

static long churn(long n, omp_allocator_handle_t allocator, size_t size, size_t alignment) {
#pragma omp parallel firstprivate(n, allocator, size, alignment)
  for (long r = 0; r < n; r++) {
    long *blocks[LIVE_BLOCKS];
    for (int i = 0; i < LIVE_BLOCKS; i++) {
      blocks[i] = omp_alloc(size, allocator);
      CHECK(blocks[i] && ((uintptr_t)blocks[i] & (alignment - 1)) == 0);
      *blocks[i] = i;
    }
    for (int i = 0; i < LIVE_BLOCKS; i++) {
      CHECK(*blocks[i] == i);
      omp_free(blocks[i], allocator);
    }
  }
  return n * LIVE_BLOCKS;
}

static long small(long n) { return churn(n, omp_default_mem_alloc, 64, sizeof(long)); }
static long large(long n) { return churn(n, omp_default_mem_alloc, 65536, sizeof(long)); }

static long with_trait(long n, omp_alloctrait_t trait, size_t alignment) {
  omp_allocator_handle_t allocator = omp_init_allocator(omp_default_mem_space, 1, &trait);
  CHECK(allocator != omp_null_allocator);
  long operations = churn(n, allocator, 64, alignment);
  omp_destroy_allocator(allocator);
  return operations;
}

static long aligned(long n) {
  return with_trait(n, (omp_alloctrait_t){omp_atk_alignment, 256}, 256);
}

static long pooled(long n) {
  return with_trait(n, (omp_alloctrait_t){omp_atk_pool_size, 1 << 24}, sizeof(long));
}

const struct bench_case cases[] = {
    {"alloc-64", "api", "block", .run = small},
    {"alloc-64k", "api", "block", .run = large},
    {"alloc-aligned", "api", "block", .run = aligned},
    {"alloc-pool", "api", "block", .run = pooled},
    {0},
};
