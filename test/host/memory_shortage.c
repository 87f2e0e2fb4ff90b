// When memory runs out, one plain message says so.
// RUN: %compile && ulimit -c 0 && { ! %run 2> %t.err; } && grep -v '^timeout: ' %t.err | FileCheck %s --implicit-check-not={{.}}
// CHECK: {{^weft: .*memory.*}}
#include "process.h"
#include <sys/resource.h>

int main(void) {
  EXPECT_EQ(members_of(2), 2);
  rlim_t bytes = (status_field("VmSize:") + 16 * 1024L) * 1024;
  EXPECT_EQ(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}), 0);
  // Tasks whose events are never fulfilled can be neither finished nor freed.
#pragma omp parallel num_threads(2)
#pragma omp master
  for (int ran = 0;;) {
    omp_event_handle_t event = 0;
#pragma omp task detach(event) shared(ran)
    ADD(ran, 1);
    (void)event;
  }
}
