#!/bin/bash
# needs: python3-sklearn python3-threadpoolctl
# threadpool_limits must reach the runtime that sklearn really calls (prints 'limited 1 restored 2').
set -euo pipefail
OMP_NUM_THREADS=2 /usr/bin/python3 "$(dirname "$0")/thread_limits.py"
