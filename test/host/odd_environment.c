// Empty or malformed OMP_* values never stop a program. Values that differ only in letter case
// or surrounding blanks are understood.
// RUN: %compile
// RUN: for v in '' 0 -1 2.5 auto '"2"' 2,; do env "OMP_NUM_THREADS=$v" %run || exit; done
// RUN: for v in ' 3 ' 3,2; do env "OMP_NUM_THREADS=$v" %run | FileCheck %s -DTEAM=3 || exit; done
// RUN: env 'OMP_THREAD_LIMIT= 1 ' %run | FileCheck %s -DTEAM=1
// RUN: for s in OMP_THREAD_LIMIT={,0} OMP_SCHEDULE={,dynamic\,0,guided\,-3} OMP_STACKSIZE={,8MB} OMP_PLACES= \
// RUN:   'OMP_PLACES={9999}' 'OMP_PLACES={0' OMP_PROC_BIND={,yes} OMP_DYNAMIC= OMP_WAIT_POLICY=; do env "$s" %run || exit; done
// RUN: env 'OMP_SCHEDULE= Guided,5 ' %run | FileCheck %s --check-prefix=GUIDED
// CHECK: team [[TEAM]],
// GUIDED: schedule 3,5
#include "check.h"

int main(void) {
  int team = 0, sum = 0, chunk, max = omp_get_max_threads();
  EXPECT(max >= 1 && max <= 4 * omp_get_num_procs());
#pragma omp parallel reduction(+ : team, sum)
  {
    team++;
#pragma omp for schedule(runtime)
    for (int i = 1; i <= 100; i++) sum += i;
  }
  EXPECT_EQ(sum, 5050);
  omp_sched_t kind;
  omp_get_schedule(&kind, &chunk);
  printf("team %d, schedule %d,%d\n", team, (int)kind, chunk);
}
