// What a runtime costs a program that opens one region and ends.
#define _GNU_SOURCE
#include "harness.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// Returns the time at which the region ended.
static double first_region(void) {
#pragma omp parallel
  tally(1);
  double ended = now();
  CHECK(take_tally() == threads);
  return ended;
}

static double resident(void) {
  first_region();
  return peak_kib();
}

// Runs this program again for its first region. The clock is the same in both processes.
static double exec_to_first_region(void) {
  int ends[2], status;
  CHECK(pipe2(ends, O_CLOEXEC) == 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  char *arguments[] = {"/proc/self/exe", "first-region", "0", "median", NULL};
  pid_t child;
  double began = now(), ended;
  CHECK(posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) == 0);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  CHECK(waitpid(child, &status, 0) == child && status == 0);
  FILE *output = fdopen(ends[0], "r");
  CHECK(output && fscanf(output, "%lf", &ended) == 1);
  fclose(output);
  return ended - began;
}

static long start_up(long n) {
  for (long i = 0; i < n; i++)
    charge(exec_to_first_region());
  return n;
}

const struct bench_case cases[] = {
    {"start-up", "start-up", "process", .run = start_up},
    {"resident", "resident", "process", .once = resident},
    {"first-region", "", "", .once = first_region},
    {0},
};
