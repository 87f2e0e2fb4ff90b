// Counts the primes below a limit. MPI gives each rank a block of the numbers, and OpenMP shares a block among threads.
// Larger numbers take longer to test, so `weft profile` finds the threads of each rank unevenly loaded.
#include <mpi.h>
#include <omp.h>
#include <stdio.h>

enum { LIMIT = 2000000 };

static int is_prime(int n) {
  for (int divisor = 2; divisor * divisor <= n; divisor++)
    if (n % divisor == 0) return 0;
  return n > 1;
}

int main(int argc, char **argv) {
  int threading, rank, ranks;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  int first = (long long)LIMIT * rank / ranks, end = (long long)LIMIT * (rank + 1) / ranks, found = 0, total;
#pragma omp parallel for schedule(runtime) reduction(+ : found)
  for (int n = first; n < end; n++)
    found += is_prime(n);

  MPI_Reduce(&found, &total, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) printf("%d primes below %d; %d ranks of %d threads\n", total, LIMIT, ranks, omp_get_max_threads());
  return MPI_Finalize();
}
