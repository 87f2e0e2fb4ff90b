// Ways for a whole team to add the numbers below n to a step's sum. Many end without a barrier.
#include "check.h"

enum { MAX_N = 120 };

struct step {
  long sum;
  int kind, n, next, cells[4];
  omp_lock_t lock;
};

static void static_loop(struct step *step, int n) {
#pragma omp for schedule(static, 3) nowait
  for (int i = 0; i < n; i++) ADD(step->sum, i);
}

static void runtime_loop(struct step *step, int n) {
  omp_set_schedule((omp_sched_t)(1 + n % 4), n % 5);
#pragma omp for schedule(runtime) nowait
  for (int i = 0; i < n; i++) ADD(step->sum, i);
}

static void reduction(struct step *step, int n) {
  long *sum = &step->sum;
#pragma omp for schedule(dynamic) reduction(+ : sum[0 : 1])
  for (int i = 0; i < n; i++) *sum += i;
  EXPECT_EQ(*sum, n * (n - 1) / 2);
}

static void ordered(struct step *step, int n) {
#pragma omp for ordered schedule(dynamic, 2) nowait
  for (int i = 0; i < n; i++) {
#pragma omp ordered
    step->sum += step->next++ == i ? i : -1;
  }
}

static void doacross(struct step *step, int n) {
#pragma omp for ordered(1) schedule(static, 4) nowait
  for (int i = 0; i < n; i++) {
#pragma omp ordered depend(sink : i - 1)
    step->sum += step->next++ == i ? i : -1;
#pragma omp ordered depend(source)
  }
}

// A child may have been forked while another thread was in the critical section, and could then never enter it.
static int forked;

static void critical(struct step *step, int n) {
  if (forked) return static_loop(step, n);
  for (int i = omp_get_thread_num(); i < n; i += omp_get_num_threads()) {
#pragma omp critical
    step->sum += i;
  }
}

static void lock(struct step *step, int n) {
  int bound = 0;
#pragma omp single copyprivate(bound)
  {
    omp_init_lock(&step->lock);
    bound = n;
  }
#pragma omp for schedule(guided)
  for (int i = 0; i < bound; i++) {
    omp_set_lock(&step->lock);
    step->sum += i;
    omp_unset_lock(&step->lock);
  }
#pragma omp master
  omp_destroy_lock(&step->lock);
}

static void sections(struct step *step, int n) {
#pragma omp sections nowait
  {
    for (int i = 0; i < n; i += 2) ADD(step->sum, i);
#pragma omp section
    for (int i = 1; i < n; i += 2) ADD(step->sum, i);
  }
}

// A thread keeps the team that it has led. Only a few get one, or their memory would take hours to level off.
static void nested(struct step *step, int n) {
  if (omp_get_thread_num() != n % 8 % omp_get_num_threads()) return;
#pragma omp parallel num_threads(1 + n % 3)
  runtime_loop(step, n);
}

static void tasks(struct step *step, int n) {
#pragma omp for nowait
  for (int i = 0; i < n; i++) {
#pragma omp task priority(i % 4) untied if (i % 9)
    ADD(step->sum, i);
  }
}

static long sum_by_halves(int low, int high) {
  if (high - low < 2) return low < high ? low : 0;
  long left, right;
#pragma omp task shared(left)
  left = sum_by_halves(low, (low + high) / 2);
#pragma omp task shared(right)
  right = sum_by_halves((low + high) / 2, high);
#pragma omp taskwait
  return left + right;
}

static void task_tree(struct step *step, int n) {
#pragma omp single nowait
  step->sum = sum_by_halves(0, n);
}

static void dependences(struct step *step, int n) {
#pragma omp single nowait
  for (int i = 0; i < n; i++) {
#pragma omp task depend(inout : step->cells[i % 4]) depend(mutexinoutset : step->sum)
    step->sum += step->cells[i % 4]++ == i / 4 ? i : -1;
  }
}

static void taskloop(struct step *step, int n) {
#pragma omp single nowait
  {
    long sum = 0;
#pragma omp taskloop reduction(+ : sum) grainsize(5)
    for (size_t i = 0; i < (size_t)n; i++) sum += i; // clang would make 2^32 iterations of an empty loop over unsigned
    step->sum = sum;
  }
}

static void detached(struct step *step, int n) {
#pragma omp single nowait
  for (int i = 0; i < n; i++) {
    omp_event_handle_t event = 0;
#pragma omp task detach(event)
    ADD(step->sum, i);
#pragma omp task firstprivate(event)
    omp_fulfill_event(event);
  }
}

#define KIND(run) {#run, run}
static const struct {
  const char *name;
  void (*run)(struct step *, int n);
} kinds[] = {KIND(static_loop), KIND(runtime_loop), KIND(reduction), KIND(ordered),   KIND(doacross),    KIND(critical), KIND(lock),
             KIND(sections),    KIND(nested),       KIND(tasks),     KIND(task_tree), KIND(dependences), KIND(taskloop), KIND(detached)};
