#!/bin/bash
# Usage: fetch.sh SOURCE_TREE
# shellcheck source=test/install/Inputs/common.sh
. "$(dirname "$0")/common.sh"

# The repository holds the working tree as it is, committed or not.
git init -q -b main origin
git -C origin --work-tree="$top" add -A
git -C origin -c user.name=Test -c user.email=test@example.invalid commit -q -m Snapshot

for cc in clang-22 gcc; do
  consume $cc -DROUTE="file://$work/origin"
  served_from build/_deps/weft-build/tree build/which
done
rm -r build
served_from app app/bin/which
