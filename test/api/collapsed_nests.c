// The routines for collapsed loops, called as a compiler would. internal/nest tests the arithmetic.
// REQUIRES: clang
// RUN: %compile && %run
#include "check.h"

enum { LESS_OR_EQUAL, GREATER_OR_EQUAL, NOT_EQUAL, LESS, GREATER, INT32 = 5, N = 23 };

struct loop {
  int32_t bounds_type, variable_type, comparison, outer;
  int64_t first, first_factor, limit, limit_factor, step, trips;
};

int __kmpc_global_thread_num(void *);
uint64_t __kmpc_process_loop_nest_rectang(void *, int, struct loop *, int);
void __kmpc_calc_original_ivs_rectang(void *, uint64_t, const struct loop *, int64_t *, int);
int __kmpc_for_collapsed_init(void *, int, struct loop *, struct loop *, int, int *);

// for (i = 0; i < N; i++) for (j = 0; j < i; j++)
static void triangle(int size) {
  int visits[N][N] = {0}, lasts = 0;
#pragma omp parallel num_threads(size)
  {
    struct loop nest[] = {{INT32, INT32, LESS, 0, 0, 0, N, 0, 1, 0}, {INT32, INT32, LESS, 0, 0, 0, 0, 1, 1, 0}}, part[2];
    int last = 7;
    if (__kmpc_for_collapsed_init(NULL, __kmpc_global_thread_num(NULL), nest, part, 2, &last))
      for (int i = part[0].first; i <= part[0].limit; i++)
        for (int j = i == part[0].first ? part[1].first : 0; j <= (i == part[0].limit ? part[1].limit : i - 1); j++) ADD(visits[i][j], 1);
    ADD(lasts, last);
  }
  EXPECT_EQ(lasts, 1);
  for (int i = 0; i < N * N; i++) EXPECT_EQ(visits[i / N][i % N], i % N < i / N);
}

int main(void) {
  // for (i = 2; i != -2; i--) for (j = 0; j < 7; j += 3)
  struct loop nest[] = {{INT32, INT32, NOT_EQUAL, 0, 2, 0, -2, 0, -1, 0}, {INT32, INT32, LESS, 0, 0, 0, 7, 0, 3, 0}};
  int64_t variables[2];
  EXPECT_EQ(__kmpc_process_loop_nest_rectang(NULL, 0, nest, 2), 12);
  EXPECT(nest[0].comparison == GREATER_OR_EQUAL && (int)nest[0].limit == -1 && nest[1].trips == 3);
  __kmpc_calc_original_ivs_rectang(NULL, 10, nest, variables, 2);
  EXPECT(variables[0] == -1 && variables[1] == 3);
  for_each_team_size(triangle);
}
