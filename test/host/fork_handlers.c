// Fork handlers that were registered before the runtime's run while it holds its tables, and may still use them.
// RUN: %compile && %run
#include "process.h"
#include <pthread.h>

static omp_allocator_handle_t small_pool;

static void use_tables(void) {
  omp_set_affinity_format("%n");
  EXPECT_EQ(omp_get_affinity_format(NULL, 0), 2);
  EXPECT(!omp_alloc(2000, small_pool));
}

static void prepare(void) {
  use_tables();
  EXPECT_EQ(omp_pause_resource_all(omp_pause_hard), 0);
}

static void region(void) { EXPECT_EQ(members_of(3), 3); }
static void child(void) { region(), in_child(region); }

int main(void) {
  EXPECT_EQ(pthread_atfork(prepare, use_tables, use_tables), 0);
  omp_alloctrait_t traits[] = {{omp_atk_pool_size, 1000}, {omp_atk_fallback, omp_atv_null_fb}};
  small_pool = omp_init_allocator(omp_default_mem_space, COUNT(traits), traits);
  region();
  in_child(child);
  region();
}
