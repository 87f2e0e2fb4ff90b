// A fork finds neither the runtime's tables nor the loader's list of modules locked by another thread.
// UNSUPPORTED: qemu
// RUN: %compile && %run
#include "process.h"
#include <dlfcn.h>
#include <pthread.h>

static omp_allocator_handle_t small_pool;
static int stop;

static void look_for_devices(void) { EXPECT_EQ(omp_get_num_devices(), 0); }
static void exhaust_pool(void) { EXPECT(!omp_alloc(2000, small_pool)); }

static void change_format(void) {
  static int serial;
  char format[32];
  snprintf(format, sizeof format, "%012d", ADD(serial, 1));
  omp_set_affinity_format(format);
  EXPECT_EQ(omp_get_affinity_format(NULL, 0), 12);
}

static void *repeat(void *use) {
  while (!LOAD(stop)) ((void (*)(void))use)();
  return NULL;
}

static void fork_during(void (*use)(void)) {
  pthread_t thread;
  STORE(stop, 0);
  pthread_create(&thread, NULL, repeat, use);
  for (int i = 0; i < 100; i++) in_child(use);
  STORE(stop, 1);
  pthread_join(thread, NULL);
}

int main(void) {
  EXPECT(dlopen("libresolv.so.2", RTLD_NOW)); // from now on, only the loader knows whether an offload library has come
  look_for_devices();
  fork_during(look_for_devices); // which does not start the runtime

  omp_alloctrait_t traits[] = {{omp_atk_pool_size, 1000}, {omp_atk_fallback, omp_atv_null_fb}};
  small_pool = omp_init_allocator(omp_default_mem_space, COUNT(traits), traits);
  fork_during(exhaust_pool);

  fork_during(change_format);
  long before = status_field("VmRSS:");
  for (int i = 0; i < 100000; i++) change_format();
  EXPECT(status_field("VmRSS:") - before < 2048);
}
