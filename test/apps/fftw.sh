#!/bin/bash
# needs: libfftw3-dev gcc
# FFTW's prebuilt OpenMP backend under a driver that has no OpenMP itself.
set -euo pipefail
gcc -O2 -Wall -Wextra -Werror "$(dirname "$0")/fftw.c" -o fftw -lfftw3_omp -lfftw3 -lm
./fftw
