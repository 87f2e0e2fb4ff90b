// A process that is killed after using OpenMP leaves no file named after it in /dev/shm or /tmp.
// RUN: %compile && touch %t.before && { %run > %t.pid; test $? -eq 137; }
// RUN: find /dev/shm /tmp -maxdepth 1 -newer %t.before -regex ".*[/._-]$(cat %t.pid)\([._-].*\)?" | count 0
#include "process.h"
#include <signal.h>

int main(void) {
  EXPECT_EQ(members_of(2), 2);
  dprintf(1, "%d", getpid());
  raise(SIGKILL);
}
