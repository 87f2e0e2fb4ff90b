#!/bin/bash
# Usage: cost.sh [COMPILER]
# Prints what `weft profile` adds to regions of 10 µs: the median and the range over interleaved runs.
set -euo pipefail
cd "$(dirname "$0")/../.."
program=out/profiled-regions
"${1:-cc}" -O2 -g -Wall -Wextra -Werror -fopenmp bench/profiler/regions.c -o $program
plain() { out/bin/weft run $program "$1"; }
profiled() { out/bin/weft profile --output /dev/null "${@:2}" $program "$1"; }

steps=$(echo "$(plain 0) $(plain 8000)" | awk '{ print int(8000 * (10 - $1) / ($2 - $1)) }')
for options in "" "--trace /dev/null"; do
  for _ in {1..21}; do
    # shellcheck disable=SC2086 # the options are words
    echo "$(plain "$steps") $(profiled "$steps" $options)"
  done | awk '{ print 100 * ($2 / $1 - 1), $1 }' | sort -g | awk -v name="weft profile $options" '
    { cost[NR] = $1; time[NR] = $2 }
    END { m = (NR + 1) / 2; printf "%-31s %+.1f%% (%+.1f%% to %+.1f%%) on %.1f µs\n", name, cost[m], cost[1], cost[NR], time[m] }'
done
