// Runs random mixes of constructs with known results, on 1 to 256 threads and from several callers,
// among signals, forks and a busy neighbour. Fails on a hang, a wrong result or growth in memory.
// RUN: %compile && env OMP_CANCELLATION=true OMP_MAX_TASK_PRIORITY=3 OMP_MAX_ACTIVE_LEVELS=2 %run %seconds_and_seed
#define _GNU_SOURCE
#include "Inputs/steps.h"
#include "process.h"
#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>

enum { MAX_THREADS = 256, STEPS = 12, CALLERS = 2, STALL_SECONDS = 50 };
static long regions;

// Every member draws the same steps from its own copy of the seed.
static void random_region(unsigned long long *seed) {
  int threads = 1 + random_below(seed, random_below(seed, 40) ? 2 << random_below(seed, 4) : MAX_THREADS);
  int steps = 1 + random_below(seed, STEPS), members = 0;
  struct step results[STEPS] = {0};
  unsigned long long plan = *seed;
#pragma omp parallel num_threads(threads) firstprivate(plan)
  {
    ADD(members, 1);
    for (int i = 0; i < steps; i++) {
      int kind = random_below(&plan, COUNT(kinds)), n = random_below(&plan, MAX_N);
      int late = random_below(&plan, 40 * threads), delay = random_below(&plan, 2000);
      if (late == omp_get_thread_num()) sleep_us(delay);
      if (omp_get_thread_num() == 0) results[i].kind = kind, results[i].n = n;
      kinds[kind].run(&results[i], n);
    }
  }
  EXPECT_EQ(members, threads);
  for (struct step *step = results; step < results + steps; step++)
    if (step->sum != step->n * (step->n - 1) / 2)
      FAIL("%s of %d on %d threads gave %ld", kinds[step->kind].name, step->n, threads, step->sum);
  ADD(regions, 1);
}

static _Thread_local unsigned long long seed;

static void one_region(void) { random_region(&seed); }

static void forked_region(void) {
  forked = 1;
  one_region();
}

static void cancelled_region(void) {
  int threads = 1 + random_below(&seed, 8), canceller = random_below(&seed, threads), passed = 0;
  struct step ignored = {0};
#pragma omp parallel num_threads(threads)
  {
#pragma omp cancel parallel if (omp_get_thread_num() == canceller)
#pragma omp for schedule(dynamic)
    for (int i = 0; i < 20; i++) {
#pragma omp task
      ADD(ignored.sum, i);
    }
    ADD(passed, 1);
  }
  EXPECT_EQ(passed, 0);
}

static void *caller(void *own_seed) {
  seed = (unsigned long long)own_seed;
  for (int left = 1 + random_below(&seed, 100); left; left--) {
    unsigned choice = random_below(&seed, 100);
    if (choice == 0) in_child(forked_region);
    else if (choice < 5) cancelled_region();
    else one_region();
  }
  return NULL;
}

static void on_signal(int sig) {
  volatile char frame[4096];
  for (unsigned i = 0; i < sizeof frame; i += 64) frame[i] = sig;
}

// Interrupts some of the process's threads every few milliseconds, and ends the run when it stalls.
static void *disturb(void *unused) {
  long seen = -1;
  for (double progress = 0;; sleep_us(5000)) {
    DIR *threads = opendir("/proc/self/task");
    EXPECT(threads);
    for (struct dirent *entry; (entry = readdir(threads));)
      if (!random_below(&seed, 16) && atoi(entry->d_name)) tgkill(getpid(), atoi(entry->d_name), SIGUSR1);
    closedir(threads);
    if (LOAD(regions) != seen) seen = LOAD(regions), progress = omp_get_wtime();
    if (omp_get_wtime() - progress > STALL_SECONDS) FAIL("no region has ended after the first %ld", seen);
  }
  return unused;
}

// Another process takes a core for half of the time, and ends with this one.
static void start_neighbour(void) {
  pid_t parent = getpid();
  if (fork() != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (; getppid() == parent; sleep_us(300000))
    for (double start = cpu_seconds(); cpu_seconds() - start < 0.3;) {}
  _exit(0);
}

// Returns the peak of resident memory so far, in KiB.
static long soak_for(double seconds) {
  for (double start = omp_get_wtime(); omp_get_wtime() - start < seconds;) {
    pthread_t callers[CALLERS];
    int count = random_below(&seed, CALLERS + 1);
    for (int i = 0; i < count; i++) EXPECT_EQ(pthread_create(&callers[i], NULL, caller, (void *)(seed + i + 1)), 0);
    caller((void *)seed);
    for (int i = 0; i < count; i++) pthread_join(callers[i], NULL);
  }
  return status_field("VmHWM:");
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 3);
  double seconds = atof(argv[1]);
  seed = strtoull(argv[2], NULL, 10);
  start_neighbour();
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
  pthread_t disturber;
  pthread_create(&disturber, NULL, disturb, NULL);

  // Each member's pools fill ever more slowly, over some minutes, while a leak would triple the peak of the first third.
  long early = soak_for(seconds / 3), late = soak_for(2 * seconds / 3);
  printf("%ld regions, seed %s, peak memory %ld KiB after a third and %ld KiB at the end\n", LOAD(regions), argv[2], early, late);
  EXPECT(late < early * 3 / 2 + (seconds < 1200 ? 64 << 10 : 0));
}
