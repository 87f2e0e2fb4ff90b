#!/bin/bash
# needs: mpich libmpich-dev gcc
# Two MPI ranks of two threads on this machine only; the driver is built here by gcc -fopenmp.
set -euo pipefail
mpicc.mpich -O2 -Wall -Wextra -Werror -fopenmp "$(dirname "$0")/mpi-hybrid.c" -o hybrid
UCX_TLS=self,sm mpiexec.mpich -launcher fork -hosts 127.0.0.1 -localhost 127.0.0.1 -iface lo -n 2 ./hybrid </dev/null
