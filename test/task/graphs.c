// Random task graphs with every kind of dependence compute what a serial run of the same tasks does.
// RUN: %compile && %run
#include "check.h"
#include <sched.h>
#include <string.h>

enum kind { IN, OUT, INOUT, MUTEX, INOUTSET, ALL_MEMORY };
enum { CELLS = 200, TASKS = 1500, USES = 4 };

struct task {
  int uses, cell[USES], deferred;
  enum kind kind[USES];
  unsigned seen; // a digest of what the task read
};

struct graph {
  unsigned cells[CELLS];
  struct task tasks[TASKS];
};

// Updates by members of one set commute, so their order does not show; overlapping exclusive ones lose updates.
static void perform(unsigned *cells, struct task *task, unsigned id) {
  for (int i = 0; i < task->uses; i++) {
    unsigned *cell = &cells[task->cell[i]], before = LOAD(*cell);
    if (id % 61 == 0) sched_yield();
    switch (task->kind[i]) {
    case IN: task->seen = task->seen * 31 + before; break;
    case OUT: *cell = id; break;
    case INOUT: *cell = before * 33 + id; break;
    case MUTEX: *cell = before + id; break;
    case INOUTSET: ADD(*cell, id); break;
    case ALL_MEMORY:
      for (int k = 0; k < CELLS; k++) task->seen += cells[k] = cells[k] * 5 + 1;
    }
  }
}

// Draws kinds up to the last one given, in runs, so that sets and groups of readers form.
static void generate(struct graph *graph, unsigned long long seed, enum kind last) {
  memset(graph, 0, sizeof *graph);
  unsigned cells = seed % 3 ? USES + random_below(&seed, 8) : CELLS;
  enum kind usual = IN;
  for (struct task *task = graph->tasks; task < graph->tasks + TASKS; task++) {
    unsigned kinds = last == ALL_MEMORY ? last : last + 1, first = random_below(&seed, cells);
    if (!random_below(&seed, 8)) usual = random_below(&seed, kinds);
    task->deferred = random_below(&seed, 40) != 0;
    task->uses = random_below(&seed, USES + 1);
    for (int i = 0; i < task->uses; i++) {
      task->cell[i] = (first + i) % cells;
      task->kind[i] = random_below(&seed, 4) ? usual : random_below(&seed, kinds);
    }
    if (last == ALL_MEMORY && !random_below(&seed, 100)) task->uses = 1, task->kind[0] = ALL_MEMORY;
  }
}

// Lists the cells by kind for iterators. The same cell also appears twice, which must not make a task wait for itself.
static void spawn_with_iterators(unsigned *cells, struct task *task, int id) {
  int list[MUTEX + 1][USES], n[MUTEX + 1] = {0};
  for (int i = 0; i < task->uses; i++) list[task->kind[i]][n[task->kind[i]]++] = task->cell[i];
#pragma omp task if (task->deferred) depend(iterator(i = 0 : n[IN]), in : cells[list[IN][i]])                 \
    depend(iterator(i = 0 : n[OUT]), out : cells[list[OUT][i]])                                               \
    depend(iterator(i = 0 : n[INOUT]), inout : cells[list[INOUT][i]])                                         \
    depend(iterator(i = 0 : n[INOUT]), in : cells[list[INOUT][i]])                                            \
    depend(iterator(i = 0 : n[MUTEX]), mutexinoutset : cells[list[MUTEX][i]])
  perform(cells, task, id);
  (void)list;
}

static void make_object(omp_depend_t *result, enum kind kind, unsigned *cell) {
  omp_depend_t object = {0};
#pragma omp depobj(object) depend(in : *cell)
  if (kind == OUT) {
#pragma omp depobj(object) update(out)
  } else if (kind == INOUT) {
#pragma omp depobj(object) update(inout)
  } else if (kind == MUTEX) {
#pragma omp depobj(object) update(mutexinoutset)
  } else if (kind == INOUTSET) {
#ifdef __clang__
#pragma omp depobj(object) update(inoutset)
#else
    // What gcc 13 and later store: the address, then GOMP_DEPEND_INOUTSET.
    memcpy(&object, (void *[]){cell, (void *)5}, sizeof object);
#endif
  }
  *result = object;
}

static void spawn_with_objects(unsigned *cells, struct task *task, int id) {
  if (task->uses && task->kind[0] == ALL_MEMORY) {
#ifdef __clang__
#pragma omp task if (task->deferred) depend(inout : omp_all_memory)
#else
    unsigned *all_memory = NULL; // as gcc 13 and later spell it
#pragma omp task if (task->deferred) depend(inout : *all_memory)
#endif
    perform(cells, task, id);
    return;
  }
  static unsigned unused;
  omp_depend_t objects[USES];
  for (int i = 0; i < USES; i++) make_object(&objects[i], i < task->uses ? task->kind[i] : IN, i < task->uses ? &cells[task->cell[i]] : &unused);
  omp_depend_t a = objects[0], b = objects[1], c = objects[2], d = objects[3];
#pragma omp task if (task->deferred) depend(depobj : a, b, c, d)
  perform(cells, task, id);
#pragma omp depobj(a) destroy
#pragma omp depobj(b) destroy
#pragma omp depobj(c) destroy
#pragma omp depobj(d) destroy
}

static void compare_with_serial(unsigned long long seed) {
  struct graph *serial = malloc(sizeof *serial), *graph = malloc(sizeof *graph);
  generate(serial, seed, seed % 2 ? MUTEX : ALL_MEMORY);
  *graph = *serial;
  for (int id = 0; id < TASKS; id++) {
    perform(serial->cells, &serial->tasks[id], id);
    (seed % 2 ? spawn_with_iterators : spawn_with_objects)(graph->cells, &graph->tasks[id], id);
    if (id % 400 == 399) {
#pragma omp taskwait depend(in : graph->cells[1])
      EXPECT_EQ(graph->cells[1], serial->cells[1]);
    }
  }
#pragma omp taskwait
  for (int id = 0; id < TASKS; id++)
    if (graph->tasks[id].seen != serial->tasks[id].seen) FAIL("seed %llu: task %d read other values", seed, id);
  if (memcmp(graph->cells, serial->cells, sizeof graph->cells)) FAIL("seed %llu: the cells differ", seed);
  free(serial);
  free(graph);
}

// Several graphs run at once, each the children of one task.
static void random_graphs(int size) {
#pragma omp parallel
#pragma omp single
  {
    for (int i = 0; i < 6; i++) {
#pragma omp task
      compare_with_serial(100 * size + i);
    }
    for (int i = 6; i < 12; i++) compare_with_serial(100 * size + i);
  }
}

int main(void) {
  compare_with_serial(1);
  for_each_team_size(random_graphs);
}
