// The runtime needs little static TLS: four bundled copies can be loaded late, when the loader has
// only a few hundred bytes of it to spare.
// RUN: %compile && env GLIBC_TUNABLES=glibc.rtld.nns=1:glibc.rtld.optional_static_tls=0 %run
#define _GNU_SOURCE
#include "copy.h"

int main(void) {
  for (int i = 0; i < 4; i++) EXPECT_EQ(members_in_copy(load_copy(), 2), 2);
}
