// Runs one case for a given time and prints "FIGURE IS_LOWER_BOUND LIBRARY".
#define _GNU_SOURCE
#include "harness.h"

#include <dirent.h>
#include <dlfcn.h>
#include <omp.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

// The driver knows these statuses. The loader, too, exits with 127 when a symbol is missing.
enum { EXIT_USAGE = 2, EXIT_WRONG = 3, EXIT_UNSUPPORTED = 127 };

enum {
  MEDIAN_BATCHES = 12, // batches in a sample that reports their median
  MEAN_BATCHES = 4,    // longer batches, so that a stall in opening a region weighs little
  MAX_BATCHES = 1024,
  MAX_GROWTH = 8, // from one batch to the next
  OVERRUN = 5,    // a sample by the mean is cut off at this multiple of its budget
  MAX_TALLIES = 4096,
};

int threads;
_Thread_local volatile long *own_tally;

static struct {
  PADDED volatile long count;
} tallies[MAX_TALLIES];
static int claimed_tallies;

static const char *library;
static bool lower_bound;

// Only the primary thread touches this, so it has lines of its own.
static struct {
  PADDED double charged;     // by the running batch, or negative
  double began;              // when the running batch began
  long n;                    // its repetitions
  double operations_per_n;   // as of the last batch
  double seconds, operations; // of the batches that count
} progress;

double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

void charge(double seconds) {
  progress.charged = seconds + (progress.charged < 0 ? 0 : progress.charged);
}

void cut_short(void) { lower_bound = true; }

void wrong_result(const char *condition) {
  fprintf(stderr, "check failed: %s\n", condition);
  _exit(EXIT_WRONG);
}

volatile long *claim_tally(void) {
  int index = __atomic_fetch_add(&claimed_tallies, 1, __ATOMIC_RELAXED);
  CHECK(index < MAX_TALLIES);
  return &tallies[index].count;
}

long take_tally(void) {
  long sum = 0;
  for (int i = 0; i < claimed_tallies; i++) {
    sum += tallies[i].count;
    tallies[i].count = 0;
  }
  return sum;
}

// getrusage would not do: its peak includes the process that was here before exec.
double peak_kib(void) {
  FILE *status = fopen("/proc/self/status", "r");
  CHECK(status);
  char line[256];
  double kib = 0;
  while (fgets(line, sizeof line, status) && sscanf(line, "VmHWM: %lf", &kib) != 1) {
  }
  fclose(status);
  return kib;
}

static void print_figure(double figure) {
  dprintf(STDOUT_FILENO, "%.17g %d %s\n", figure, lower_bound, library);
}

// A runtime can turn a thousand times slower in the middle of a batch. Crediting it with the whole
// batch gives a lower bound without waiting for the end. No case timed by the mean uses stdio or
// malloc itself, so printing here is safe enough for a process that is about to exit.
static void cut_off(int signal) {
  (void)signal;
  cut_short();
  print_figure(1e9 * (progress.seconds + now() - progress.began) /
               (progress.operations + (double)progress.n * progress.operations_per_n));
  _exit(0);
}

static void cut_off_after(double seconds) {
  long microseconds = (long)(seconds * 1e6);
  struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
  signal(SIGALRM, cut_off);
  setitimer(ITIMER_REAL, &timer, NULL);
}

struct batch {
  double seconds, operations;
  bool long_enough;
};

// Runs one batch, and sizes the next to last about `target` seconds.
static struct batch run_batch(const struct bench_case *c, double target) {
  progress.charged = -1;
  progress.began = now();
  double operations = (double)c->run(progress.n);
  double elapsed = now() - progress.began;

  double growth = target / elapsed < MAX_GROWTH ? target / elapsed : MAX_GROWTH;
  progress.operations_per_n = operations / (double)progress.n;
  progress.n = (long)((double)progress.n * growth) + 1;
  return (struct batch){progress.charged < 0 ? elapsed : progress.charged, operations, growth < 2};
}

// The kernel often starts a worker on its creator's CPU and leaves it there for longer than a sample
// lasts, which makes a region a hundred times slower. So deal the threads out once, as it would in
// the end, and give each its whole mask back.
static void spread_threads(void) {
  DIR *tasks = opendir("/proc/self/task");
  CHECK(tasks);
  int cpu = -1;
  for (struct dirent *task; (task = readdir(tasks));) {
    pid_t thread = atoi(task->d_name);
    cpu_set_t allowed, one;
    if (thread == 0 || sched_getaffinity(thread, sizeof allowed, &allowed) != 0)
      continue;
    do
      cpu = (cpu + 1) % CPU_SETSIZE;
    while (!CPU_ISSET(cpu, &allowed));
    CPU_ZERO(&one);
    CPU_SET(cpu, &one);
    sched_setaffinity(thread, sizeof one, &one);
    sched_setaffinity(thread, sizeof allowed, &allowed);
  }
  closedir(tasks);
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

// Starts the threads and builds the input. Where CPUs are contended it goes on for a while, since the
// kernel takes that long to settle where the threads run.
static void warm_up(const struct bench_case *c, double seconds) {
  double end = now() + seconds;
  do
    progress.operations_per_n = (double)c->run(progress.n = 1);
  while (now() < end);
}

// Returns nanoseconds for one operation.
static double sample(const struct bench_case *c, double budget, bool by_mean) {
  double target = budget / (by_mean ? MEAN_BATCHES : MEDIAN_BATCHES);
  warm_up(c, by_mean ? budget : 0);
  if (by_mean)
    cut_off_after(OVERRUN * budget);
  else
    spread_threads();
  while (!run_batch(c, target).long_enough) {
  }

  double figures[MAX_BATCHES];
  int count = 0;
  double end = now() + budget;
  do {
    struct batch batch = run_batch(c, target);
    progress.seconds += batch.seconds;
    progress.operations += batch.operations;
    figures[count++] = batch.seconds / batch.operations;
  } while (now() < end && count < MAX_BATCHES);

  if (by_mean) {
    cut_off_after(0);
    return 1e9 * progress.seconds / progress.operations;
  }
  qsort(figures, (size_t)count, sizeof *figures, ascending);
  return 1e9 * (figures[(count - 1) / 2] + figures[count / 2]) / 2;
}

// A runtime that gave a smaller team, or ignored the tool, did an easier job.
static void check_conditions(void) {
  int members = 0;
#pragma omp parallel reduction(+ : members)
  members++;
  CHECK(members == threads);

  const char *tool_path = getenv("OMP_TOOL_LIBRARIES");
  if (!tool_path)
    return;
  void *tool = dlopen(tool_path, RTLD_LAZY | RTLD_NOLOAD);
  const long *events = tool ? dlsym(tool, "counted_events") : NULL;
  if (!events || *events == 0) {
    fprintf(stderr, "the tool saw no events\n");
    _exit(EXIT_UNSUPPORTED);
  }
}

static const char *serving_library(void) {
  Dl_info info;
  return dladdr(dlsym(RTLD_DEFAULT, "omp_get_thread_num"), &info) ? info.dli_fname : "none";
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "--list") == 0) {
    for (const struct bench_case *c = cases; c->name; c++)
      printf("%s\t%s\t%s\t%s\n", c->name, c->group, c->operation, c->setting ? c->setting : "");
    return 0;
  }
  const char *team = getenv("OMP_NUM_THREADS");
  threads = team ? atoi(team) : 0;
  for (const struct bench_case *c = cases; argc == 4 && threads > 0 && c->name; c++) {
    if (strcmp(c->name, argv[1]) != 0)
      continue;
    library = serving_library();
    double figure = c->once ? c->once() : sample(c, atof(argv[2]), strcmp(argv[3], "mean") == 0);
    check_conditions();
    print_figure(figure);
    return 0;
  }
  fprintf(stderr, "usage: OMP_NUM_THREADS=N %s CASE SECONDS median|mean\n       %s --list\n",
          argv[0], argv[0]);
  return EXIT_USAGE;
}
