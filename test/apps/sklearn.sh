#!/bin/bash
# needs: python3-sklearn python3-threadpoolctl
# k-means and gradient boosting: runtime arrives by dlopen; thousands of short regions.
set -euo pipefail
/usr/bin/python3 "$(dirname "$0")/clustering.py"
