// The runtime does not change its host. No thread exists before the first OpenMP call, and after
// regions the signal handlers, signal mask, errno, limit on files and open files are as they were.
// RUN: %compile && ulimit -S -n 256 && %run
#include "process.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>

static int open_files(void) {
  int files = 0;
  for (int fd = 0; fd < 256; fd++) files += fcntl(fd, F_GETFD) >= 0;
  return files;
}

static void expect_only_usr1_blocked(void) {
  sigset_t mask;
  pthread_sigmask(SIG_SETMASK, NULL, &mask);
  for (int sig = 1; sig < 32; sig++) EXPECT_EQ(sigismember(&mask, sig), sig == SIGUSR1);
}

// The compilers assume that the runtime's calls leave memory such as errno alone, or may not reload it.
#define ERRNO (*(volatile int *)&errno)

// Each member is late in turn, so that the others fall asleep in the kernel.
static void errno_survives_waits(void) {
  omp_lock_t lock;
  ERRNO = 1234;
  omp_init_lock(&lock);
  EXPECT(omp_get_max_threads() > 0 && omp_get_num_procs() > 0 && omp_get_wtime() > 0);
  EXPECT_EQ(ERRNO, 1234);
#pragma omp parallel num_threads(3)
  {
    if (omp_get_thread_num()) ERRNO = 1234;
    for (int i = 0; i < 300; i++) {
      if (i < 3 && omp_get_thread_num() == i) sleep_us(30000);
      omp_set_lock(&lock);
      if (i == 0) sleep_us(10000);
      omp_unset_lock(&lock);
#pragma omp task
      sleep_us(1);
#pragma omp barrier
      EXPECT_EQ(ERRNO, 1234);
    }
  }
  EXPECT_EQ(ERRNO, 1234);
}

int main(void) {
  sleep_us(50000);
  EXPECT_EQ(status_field("Threads:"), 1);
  int files = open_files();
  sigset_t mask;
  sigemptyset(&mask);
  sigaddset(&mask, SIGUSR1);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);

  errno_survives_waits();
#pragma omp parallel num_threads(3)
  expect_only_usr1_blocked();
  expect_only_usr1_blocked();

  for (int sig = 1; sig <= SIGRTMAX; sig++) {
    struct sigaction now;
    if (sigaction(sig, NULL, &now) == 0 && now.sa_handler != SIG_DFL && now.sa_handler != SIG_IGN)
      FAIL("signal %d has a handler", sig);
  }
  stack_t alternate;
  sigaltstack(NULL, &alternate);
  EXPECT(alternate.ss_flags & SS_DISABLE);
  struct rlimit limit;
  getrlimit(RLIMIT_NOFILE, &limit);
  EXPECT_EQ(limit.rlim_cur, 256);
  EXPECT_EQ(open_files(), files);
}
