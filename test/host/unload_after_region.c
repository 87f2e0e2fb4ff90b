// A host can load the runtime, run a region and dlclose it at once. Nothing crashes afterwards,
// even when the thread that used it ends, or the process forks.
// RUN: %compile && %run
#define _GNU_SOURCE
#include "copy.h"
#include "process.h"
#include <pthread.h>

static void *use_and_unload(void *unused) {
  void *copy = load_copy();
  EXPECT_EQ(members_in_copy(copy, 2), 2);
  dlclose(copy);
  sleep_us(50000);
  return unused;
}

static void open_region(void) { EXPECT_EQ(members_of(2), 2); }

int main(void) {
  for (int i = 0; i < 3; i++) {
    pthread_t user;
    pthread_create(&user, NULL, use_and_unload, NULL);
    pthread_join(user, NULL);
  }
  in_child(open_region);
}
