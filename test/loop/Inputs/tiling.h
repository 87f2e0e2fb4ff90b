// Checks that the chunks which a team was handed tile a loop. Chunks are never run, so loops can span a whole type.
#include "check.h"

typedef unsigned long long u64;

enum { MAX_CHUNKS = 1 << 16 };
static struct chunk {
  u64 first, last; // logical iterations
} chunks[MAX_CHUNKS];
static int chunk_count;

static void add_chunk(u64 first, u64 last) {
  int index = ADD(chunk_count, 1) - 1;
  EXPECT(index < MAX_CHUNKS && first <= last);
  chunks[index] = (struct chunk){first, last};
}

static int by_first(const void *a, const void *b) {
  u64 x = ((const struct chunk *)a)->first, y = ((const struct chunk *)b)->first;
  return (x > y) - (x < y);
}

// Also forgets the chunks. A count of zero with chunks present stands for 2^64 iterations.
static void expect_tiling(const char *name, u64 trips) {
  qsort(chunks, chunk_count, sizeof *chunks, by_first);
  u64 next = 0;
  for (int i = 0; i < chunk_count; i++) {
    if (chunks[i].first != next) FAIL("%s, %llu iterations: a chunk starts at %llu, not %llu", name, trips, chunks[i].first, next);
    next = chunks[i].last + 1;
  }
  if (next != trips) FAIL("%s: the chunks end at %llu, not %llu", name, next, trips);
  chunk_count = 0;
}
