#!/bin/bash
# Usage: check.sh MODEL.pml
# Searches every interleaving of each variant that the model's first comment lists. A line "holds: MACROS" must have
# no failed assertion and no deadlock, and a line "caught: MACROS", which plants a bug, must have one.
set -euo pipefail

model=$(realpath "$1")
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

sed -nE 's,^// (holds|caught): ([A-Z_ ]*[A-Z]).*,\1 \2,p' "$model" | while read -r -a variant; do
  expected=${variant[0]} macros=("${variant[@]:1}")
  spin "${macros[@]/#/-D}" -a "$model"
  # Only a whole search takes long enough to repay the optimiser.
  cc -O"$([[ $expected == holds ]] && echo 1 || echo 0)" -w -DSAFETY -DMEMLIM=1024 -o pan pan.c
  ./pan -m1000000 -w22 -n >report
  found=holds
  grep -q 'errors: 0' report || found=caught
  if [[ $found != "$expected" ]] || grep -qE 'search depth too small|out of memory|MEMLIM' report; then
    cat report
    echo "$1 with ${macros[*]}: expected \"$expected\""
    exit 1
  fi
  printf '%-20s %-32s %-7s %s\n' "$1" "${macros[*]}" "$found" "$(sed -nE 's/^ *([0-9]+ states), stored.*/\1/p; s/^pan:1: ([a-z]+ [a-z]+( state)?).*/\1,/p' report | xargs)"
done
