// Counts Collatz steps across ranks and threads, and calls MPI from inside the region.
#include <mpi.h>
#include <omp.h>
#include <stdio.h>

int main(int argc, char **argv) {
  int level, rank, ranks, team = 0;
  unsigned long total = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  for (int round = 0; round < 20; round++) {
    unsigned long steps = 0, all = 0;
#pragma omp parallel num_threads(2)
    {
#pragma omp for schedule(dynamic, 256) reduction(+ : steps)
      for (long i = 1 + rank; i < 60000; i += ranks)
        for (unsigned long n = i + round; n != 1; steps++) n = n & 1 ? 3 * n + 1 : n / 2;
#pragma omp master
      {
        team = omp_get_num_threads();
        MPI_Allreduce(&steps, &all, 1, MPI_UNSIGNED_LONG, MPI_SUM, MPI_COMM_WORLD);
      }
    }
    total += all;
  }
  if (!rank) printf("%d ranks %d threads %lu\n", ranks, team, total);
  MPI_Finalize();
}
