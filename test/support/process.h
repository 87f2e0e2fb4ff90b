// What the tests need to know about their own process and its children.
#ifndef WEFT_TEST_PROCESS_H
#define WEFT_TEST_PROCESS_H

#include "check.h"
#include <string.h>

#ifdef _WIN32
#include "process_windows.h"
#else
#include <sys/wait.h>
#include <unistd.h>

// Returns a number from /proc/self/status, such as "Threads:" or "VmRSS:" (in KiB).
static inline long status_field(const char *name) {
  char line[256];
  long value = -1;
  FILE *status = fopen("/proc/self/status", "r");
  EXPECT(status);
  while (fgets(line, sizeof line, status))
    if (!strncmp(line, name, strlen(name))) value = atol(line + strlen(name));
  fclose(status);
  EXPECT(value >= 0);
  return value;
}

// Returns the CPU time of all threads so far.
static inline double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

// Runs body in a forked child, which must succeed. An alarm keeps a hung child from outliving the test.
static inline void in_child(void (*body)(void)) {
  int status = -1;
  pid_t child = fork();
  if (child == 0) {
    alarm(30);
    body();
    _exit(0);
  }
  EXPECT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}
#endif

#endif
