// When gcc's target regions may run on the host, and its entry points that gcc 12 does not call.
// REQUIRES: gcc, weft
// RUN: %compile
// RUN: %run default host if 7 2>&1 | count 0
// RUN: env OMP_TARGET_OFFLOAD=mandatory %run host if 2>&1 | count 0
// RUN: env OMP_TARGET_OFFLOAD=mandatory OMP_DEFAULT_DEVICE=0 %run default 2>&1 | count 0
// RUN: (env OMP_TARGET_OFFLOAD=mandatory %run default 2>&1 || true) | FileCheck %s --check-prefix=MANDATORY
// RUN: (env OMP_TARGET_OFFLOAD=mandatory %run 7 2>&1 || true) | FileCheck %s --check-prefix=MANDATORY
// MANDATORY: weft: OMP_TARGET_OFFLOAD is mandatory, but the host is the only device
// RUN: (%run -4 2>&1 || true) | FileCheck %s --check-prefix=INVALID
// INVALID: weft: {{.*}} omp_invalid_device
// RUN: %run image if 2>&1 | count 0
// RUN: env OMP_TARGET_OFFLOAD=disabled %run image default 2>&1 | count 0
// RUN: %run image default default 2>&1 | FileCheck %s --check-prefix=IMAGE --implicit-check-not=weft:
// IMAGE: weft: {{.*}} run on the host
#include "check.h"
#include <string.h>

void GOMP_offload_register_ver(unsigned, const void *, int, const void *);
void GOMP_target(int, void (*)(void *), const void *, size_t, void **, size_t *, unsigned char *);
void GOMP_teams(unsigned, unsigned);
void GOMP_interop(int, int, omp_interop_t **, const int *, const char **, int, omp_interop_t *, int, omp_interop_t **, unsigned, void **);

static void old_region(void *addresses) {
  GOMP_teams(4, 3);
  **(int **)addresses = 10 * omp_get_num_teams() + omp_get_thread_limit();
}

static void test_other_versions(void) {
  int result = 0;
  GOMP_target(-2, old_region, NULL, 1, (void *[]){&result}, (size_t[]){sizeof result}, (unsigned char[]){3});
  EXPECT_EQ(result, 13);

  omp_interop_t object = (omp_interop_t)1;
#pragma omp parallel num_threads(2)
#pragma omp single
  {
#pragma omp task depend(out : result)
    sleep_us(1000), result = 1;
    GOMP_interop(-1, 1, (omp_interop_t *[]){&object}, (int[]){2}, NULL, 0, NULL, 0, NULL, 0, (void *[]){(void *)1, 0, &result});
    EXPECT(result == 1 && object == omp_interop_none);
  }
}

int main(int argc, char **argv) {
  test_other_versions();
  for (int i = 1; i < argc; i++) {
    int ran = 0;
    if (strcmp(argv[i], "image") == 0) {
      GOMP_offload_register_ver(0x10001, argv, 5, argv);
      continue;
    } else if (strcmp(argv[i], "default") == 0) {
#pragma omp target map(from : ran)
      ran = 1;
    } else {
      int number = strcmp(argv[i], "host") == 0 ? omp_get_initial_device() : atoi(argv[i]);
#pragma omp target map(from : ran) device(number) if (strcmp(argv[i], "if") != 0)
      ran = 1;
    }
    EXPECT(ran);
  }
}
