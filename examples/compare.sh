#!/bin/bash
# usage: compare.sh WEFT_LIB_DIR PROGRAM
# Runs one unmodified OpenMP program on the system's runtime, and then on Weft.
set -euo pipefail

weft=$1
program=$2

# The example's grid is too small to share among the cores of a large machine.
cpus=$(nproc)
export OMP_NUM_THREADS=${OMP_NUM_THREADS:-$((cpus < 4 ? cpus : 4))}

# show LABEL ENV_ARGUMENT...: names the library that the loader picks, then runs the program.
show() {
  local label=$1 library
  shift
  library=$(env "$@" ldd "$program" | sed -n 's/^.*libg\?omp.* => \(.*\) (.*$/\1/p')
  printf '%s (%s)\n  ' "$label" "$library"
  env "$@" "$program"
}

show "The system's runtime" -u LD_LIBRARY_PATH
show Weft LD_LIBRARY_PATH="$weft"
