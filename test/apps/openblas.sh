#!/bin/bash
# needs: libopenblas0-openmp python3-numpy python3-threadpoolctl
# numpy on OpenBLAS's OpenMP build, loaded by path because Debian's alternatives prefer the pthread build.
set -euo pipefail
/usr/bin/python3 "$(dirname "$0")/matrix_products.py"
