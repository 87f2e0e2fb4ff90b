// Members get the places and partitions that their policies say, and run on exactly the CPUs of their place.
// {0:8192} is every available CPU, so eight such places exist on any machine.
// RUN: %compile && %run unbound
// RUN: env OMP_PLACES=threads OMP_PROC_BIND=false %run unbound
// RUN: env 'OMP_PLACES={0:8192}:8:0' OMP_PROC_BIND=spread,close %run policies
// RUN: for p in '' close primary; do env 'OMP_PLACES={0:8192}:8:0' KMP_TEAMS_PROC_BIND=$p %run teams || exit; done
// RUN: env KMP_AFFINITY='proclist=[{0-8191},{0-8191},{0-8191}],explicit' %run in_turn
// RUN: for p in threads cores ll_caches numa_domains sockets; do env OMP_PLACES=$p %run bound || exit; done
// RUN: env KMP_AFFINITY=granularity=fine,scatter,verbose %run bound 2>&1 | FileCheck %s
// RUN: env KMP_AFFINITY=granularity=fine,compact,reset %run reset
// RUN: env OMP_PLACES=threads %run masks
// CHECK: weft: thread {{[0-9]+}} is bound to CPUs {{[0-9]+$}}
#define _GNU_SOURCE
#include "cpus.h"
#include <string.h>

#ifdef __clang__
#define INSIDE_SPREAD_CLAUSE omp_proc_bind_close
#else
#define INSIDE_SPREAD_CLAUSE omp_proc_bind_spread
#endif

static cpu_set_t available;

static int runs_on(const cpu_set_t *cpus) {
  cpu_set_t mask;
  EXPECT_EQ(sched_getaffinity(0, sizeof mask, &mask), 0);
  return CPU_EQUAL(&mask, cpus);
}

static void add_place(int place, cpu_set_t *cpus) {
  int ids[CPU_SETSIZE];
  omp_get_place_proc_ids(place, ids);
  for (int i = 0; i < omp_get_place_num_procs(place); i++) CPU_SET(ids[i], cpus);
}

static void expect_at(int place, int first, int count) {
  int partition[CPU_SETSIZE];
  EXPECT_EQ(omp_get_place_num(), place);
  EXPECT_EQ(omp_get_partition_num_places(), count);
  omp_get_partition_place_nums(partition);
  for (int i = 0; i < count; i++) EXPECT_EQ(partition[i], first + i);
  cpu_set_t cpus = {0};
  add_place(place, &cpus);
  EXPECT(runs_on(place < 0 ? &available : &cpus));
}

static void unbound(void) {
  int places = getenv("OMP_PLACES") ? CPU_COUNT(&available) : 0;
  EXPECT_EQ(omp_get_num_places(), places);
  EXPECT_EQ(omp_get_proc_bind(), omp_proc_bind_false);
#pragma omp parallel num_threads(3) proc_bind(close)
  expect_at(-1, 0, places);
}

static void policies(void) {
  EXPECT_EQ(omp_get_proc_bind(), omp_proc_bind_spread);
  for (int round = 0; round < 2; round++) {
#pragma omp parallel num_threads(2)
    {
      int half = 4 * omp_get_thread_num();
      EXPECT_EQ(omp_get_proc_bind(), omp_proc_bind_close);
#pragma omp parallel num_threads(3)
      {
        int place = half + omp_get_thread_num();
#pragma omp parallel num_threads(1) proc_bind(spread)
        {
          expect_at(place, half, 4);
#pragma omp parallel num_threads(1)
          EXPECT_EQ(omp_get_proc_bind(), INSIDE_SPREAD_CLAUSE);
        }
      }
#pragma omp parallel num_threads(8) proc_bind(spread)
      expect_at(half + omp_get_thread_num() / 2, half + omp_get_thread_num() / 2, 1);
      expect_at(half, half, 4);
    }
#pragma omp parallel num_threads(2) proc_bind(close)
    expect_at(omp_get_thread_num(), 0, 8);
#pragma omp parallel num_threads(2) proc_bind(primary)
    expect_at(0, 0, 8);
  }
}

// A team's place does not depend on how many threads run the league.
static void teams(void) {
  char policy = *getenv("KMP_TEAMS_PROC_BIND");
  for (int count = 1; count <= 32; count *= 2) {
#pragma omp teams num_teams(count)
#pragma omp parallel num_threads(1) proc_bind(close)
    {
      int num = omp_get_team_num(), spread = num * 8 / count;
      if (policy == 'p')
        expect_at(0, 0, 8);
      else if (policy == 'c')
        expect_at(count <= 8 ? num : spread, 0, 8);
      else
        expect_at(spread, spread, count <= 8 ? 8 / count : 1);
    }
    expect_at(0, 0, 8);
  }
}

static void in_turn(void) {
#pragma omp parallel num_threads(7)
  expect_at(omp_get_thread_num() % 3, 0, 3);
}

static void bound(void) {
  int places = omp_get_num_places();
  cpu_set_t all = {0};
  for (int place = -1; place <= places; place++) add_place(place, &all);
  EXPECT(CPU_EQUAL(&all, &available));
  for (int round = 0; round < 2; round++) {
#pragma omp parallel num_threads(places) proc_bind(close)
    expect_at(omp_get_thread_num(), 0, places);
#pragma omp parallel num_threads(places) proc_bind(primary)
    expect_at(0, 0, places);
  }
  EXPECT_EQ(omp_get_num_procs(), CPU_COUNT(&available));
}

static void reset(void) {
  for (int round = 0; round < 2; round++) {
#pragma omp parallel num_threads(1 + round)
    expect_at(omp_get_thread_num() % omp_get_num_places(), 0, omp_get_num_places());
    expect_at(-1, 0, omp_get_num_places());
  }
}

int kmp_set_thread_affinity_mask_initial(void);

static void masks(void) {
  int places = omp_get_num_places(), end = kmp_get_affinity_max_proc();
  kmp_affinity_mask_t mask, read;
  kmp_create_affinity_mask(&mask);
  kmp_create_affinity_mask(&read);
  EXPECT(kmp_set_affinity(&mask) != 0);
  EXPECT_EQ(kmp_set_affinity_mask_proc(-1, &mask), -1);
  EXPECT_EQ(kmp_set_affinity_mask_proc(end, &mask), -1);
  for (int cpu = 0; cpu < end; cpu++) EXPECT_EQ(kmp_set_affinity_mask_proc(cpu, &mask), CPU_ISSET(cpu, &available) ? 0 : -2);
  for (int cpu = 0; cpu < end - 1; cpu++) kmp_unset_affinity_mask_proc(cpu, &mask);
  EXPECT_EQ(kmp_set_affinity(&mask), 0);
  members_of(2);
  EXPECT_EQ(omp_get_place_num(), -1);
  EXPECT_EQ(kmp_get_affinity(&read), 0);
  for (int cpu = 0; cpu < end; cpu++) EXPECT_EQ(kmp_get_affinity_mask_proc(cpu, &read), cpu == end - 1);
  kmp_destroy_affinity_mask(&mask);
  EXPECT_EQ(kmp_set_affinity(&mask), -1);

  for (int round = 0; round < 2; round++) {
    EXPECT_EQ(kmp_set_thread_affinity_mask_initial(), 0);
    expect_at(-1, 0, places);
#pragma omp parallel num_threads(places) proc_bind(close)
    {
      expect_at(omp_get_thread_num(), 0, places);
      kmp_set_thread_affinity_mask_initial();
    }
  }
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  EXPECT_EQ(sched_getaffinity(0, sizeof available, &available), 0);
#define CASE(name) \
  if (!strcmp(argv[1], #name)) return name(), 0
  CASE(unbound);
  CASE(policies);
  CASE(teams);
  CASE(in_turn);
  CASE(bound);
  CASE(reset);
  CASE(masks);
  return 2;
}
