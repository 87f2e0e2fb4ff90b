// Misuse that is cheap to see gets one line on stderr and no hang. Where libomp and libgomp both let
// the program go on, it goes on.
// RUN: %compile && ulimit -c 0
// RUN: for case in unset_free_lock unset_free_nest_lock destroy_held_lock no_threads; do \
// RUN:   %run $case 2>&1 | FileCheck %s --check-prefixes=MESSAGE,ON --implicit-check-not={{.}} || exit; done
// RUN: { %run zero_stride 2>&1; test $? -ne 124; } | grep -Ev '^(timeout: |qemu: |went on)' \
// RUN:   | FileCheck %s --check-prefix=MESSAGE --implicit-check-not={{.}}
// MESSAGE: {{^weft: .+}}
// ON-NEXT: went on
#include "check.h"
#include <string.h>

int main(int argc, char **argv) {
  const char *misuse = argv[argc - 1];
  omp_lock_t lock;
  omp_nest_lock_t nest_lock;
  omp_init_lock(&lock);
  omp_init_nest_lock(&nest_lock);
  if (!strcmp(misuse, "unset_free_lock")) {
    for (int i = 0; i < 3; i++) omp_unset_lock(&lock);
    EXPECT(omp_test_lock(&lock));
  } else if (!strcmp(misuse, "unset_free_nest_lock")) {
    omp_unset_nest_lock(&nest_lock);
    EXPECT_EQ(omp_test_nest_lock(&nest_lock), 1);
  } else if (!strcmp(misuse, "destroy_held_lock")) {
    omp_set_lock(&lock);
    omp_destroy_lock(&lock);
  } else if (!strcmp(misuse, "no_threads")) {
    omp_set_num_threads(-1);
    EXPECT(omp_get_max_threads() >= 1);
  } else {
    // The compilers divide by the stride themselves, so only a direct call gets this far.
    extern _Bool GOMP_loop_dynamic_start(long, long, long, long, long *, long *);
    extern void GOMP_loop_end(void);
    long from, to;
    GOMP_loop_dynamic_start(0, 10, 0, 1, &from, &to);
    GOMP_loop_end();
  }
  puts("went on");
}
