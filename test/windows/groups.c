// A machine with two processor groups, which Wine cannot show, so this test answers for the system.
// Each group is a package of three cores with two CPUs each, and the program starts in the second.
// REQUIRES: gcc
// RUN: %compile && %run && env OMP_PLACES=cores %run 6 && env OMP_PLACES=sockets %run 2
// RUN: %run capped
// RUN: env OMP_PLACES=ll_caches %run 2 && env OMP_PLACES=numa_domains %run 2
#include "Inputs/imports.h"

enum { GROUPS = 2, CORES = 3, WHOLE = 0x3f, CPUS = 12 };

static struct {
  DWORD thread;
  GROUP_AFFINITY affinity;
} confined[256];
static int changes;

static GROUP_AFFINITY affinity_of(DWORD thread) {
  for (int i = LOAD(changes) - 1; i >= 0; i--)
    if (LOAD(confined[i].thread) == thread) return confined[i].affinity;
  return (GROUP_AFFINITY){.Mask = WHOLE, .Group = 1};
}

static BOOL WINAPI get_affinity(HANDLE thread, GROUP_AFFINITY *affinity) {
  *affinity = affinity_of(GetThreadId(thread));
  return TRUE;
}

static BOOL WINAPI set_affinity(HANDLE thread, const GROUP_AFFINITY *affinity, GROUP_AFFINITY *previous) {
  int at = ADD(changes, 1) - 1;
  EXPECT(at < COUNT(confined) && !previous && affinity->Group < GROUPS && affinity->Mask && !(affinity->Mask & ~WHOLE));
  confined[at].affinity = *affinity;
  STORE(confined[at].thread, GetThreadId(thread));
  return TRUE;
}

static void WINAPI get_processor(PROCESSOR_NUMBER *at) {
  GROUP_AFFINITY own = affinity_of(GetCurrentThreadId());
  *at = (PROCESSOR_NUMBER){.Group = own.Group, .Number = __builtin_ctzll(own.Mask)};
}

static BOOL WINAPI get_masks(HANDLE process, DWORD_PTR *own, DWORD_PTR *system) {
  *own = *system = WHOLE;
  return process == GetCurrentProcess();
}

static WORD WINAPI count_groups(void) { return GROUPS; }

static BOOL WINAPI describe(LOGICAL_PROCESSOR_RELATIONSHIP wanted, SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX *record, DWORD *size) {
  DWORD room = *size;
  *size = GROUPS * (2 * CORES + 3) * sizeof *record;
  if (room < *size || wanted != RelationAll) return FALSE;
#define RECORD(relation, ...) *record++ = (__typeof__(*record)){.Relationship = relation, .Size = sizeof *record, __VA_ARGS__}
  for (int group = 0; group < GROUPS; group++) {
    GROUP_AFFINITY whole = {.Mask = WHOLE, .Group = group};
    RECORD(RelationProcessorPackage, .Processor = {.GroupCount = 1, .GroupMask = {whole}});
    RECORD(RelationNumaNode, .NumaNode = {.NodeNumber = group, .GroupMask = whole});
    RECORD(RelationCache, .Cache = {.Level = 3, .GroupMask = whole});
    for (int core = 0; core < CORES; core++) {
      GROUP_AFFINITY pair = {.Mask = 3 << 2 * core, .Group = group};
      RECORD(RelationProcessorCore, .Processor = {.GroupCount = 1, .GroupMask = {pair}});
      RECORD(RelationCache, .Cache = {.Level = 2, .GroupMask = pair});
    }
  }
  return TRUE;
}

static BOOL WINAPI cap_job(HANDLE job, JOBOBJECTINFOCLASS kind, void *answer, DWORD size, DWORD *written) {
  const DWORD quarter[] = {0x1 | 0x4, 2500}; // a JOBOBJECT_CPU_RATE_CONTROL_INFORMATION: enabled, with a hard cap
  EXPECT(!job && kind == 15 && size == sizeof quarter && !written);
  return memcpy(answer, quarter, size) != NULL;
}

// Unbound threads fill their creator's group first, and then the other.
static void expect_spread(void) {
  EXPECT_EQ(omp_get_num_procs(), CPUS);
#pragma omp parallel
  {
    GROUP_AFFINITY own = affinity_of(GetCurrentThreadId());
    EXPECT_EQ(omp_get_num_threads(), CPUS);
    EXPECT_EQ(own.Mask, WHOLE);
    EXPECT_EQ(own.Group, omp_get_thread_num() < CPUS / GROUPS);
  }
}

static void expect_bound(int places) {
  EXPECT_EQ(omp_get_num_places(), places);
#pragma omp parallel num_threads(places)
  {
    int place = omp_get_place_num(), width = CPUS / places, group = place * width / 6, first = place * width % 6;
    char text[16], wanted[16];
    GROUP_AFFINITY own = affinity_of(GetCurrentThreadId());
    EXPECT_EQ(own.Group, group);
    EXPECT_EQ(own.Mask, ((1 << width) - 1) << first);
    omp_capture_affinity(text, sizeof text, "%A");
    snprintf(wanted, sizeof wanted, "%d-%d", 64 * group + first, 64 * group + first + width - 1);
    if (strcmp(text, wanted)) FAIL("place %d is shown as %s, not as %s", place, text, wanted);
  }
}

int main(int argc, char **argv) {
  REPLACE_IMPORT(GetThreadGroupAffinity, get_affinity);
  REPLACE_IMPORT(SetThreadGroupAffinity, set_affinity);
  REPLACE_IMPORT(GetCurrentProcessorNumberEx, get_processor);
  REPLACE_IMPORT(GetProcessAffinityMask, get_masks);
  REPLACE_IMPORT(GetActiveProcessorGroupCount, count_groups);
  REPLACE_IMPORT(GetLogicalProcessorInformationEx, describe);
  if (argc == 1) {
    expect_spread();
  } else if (!strcmp(argv[1], "capped")) {
    REPLACE_IMPORT(QueryInformationJobObject, cap_job);
    EXPECT_EQ(omp_get_max_threads(), CPUS / 4);
  } else {
    expect_bound(atoi(argv[1]));
  }
}
