// Sets of CPUs and the calling thread's own, by Linux's names on every system. Needs _GNU_SOURCE.
#ifndef WEFT_TEST_CPUS_H
#define WEFT_TEST_CPUS_H

#include "check.h"

#ifndef _WIN32
#include <sched.h>
#else
#include <windows.h>

// Wine has one processor group.
typedef KAFFINITY cpu_set_t;
#define CPU_SETSIZE 64
#define CPU_SET(cpu, set) (*(set) |= 1ULL << (cpu))
#define CPU_ISSET(cpu, set) (*(set) >> (cpu) & 1)
#define CPU_COUNT(set) __builtin_popcountll(*(set))
#define CPU_EQUAL(a, b) (*(a) == *(b))

static inline int sched_getaffinity(int self, size_t size, cpu_set_t *set) {
  GROUP_AFFINITY own;
  EXPECT(self == 0 && size == sizeof *set && GetThreadGroupAffinity(GetCurrentThread(), &own) && own.Group == 0);
  *set = own.Mask;
  return 0;
}
#endif

#endif
