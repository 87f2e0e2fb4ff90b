#!/bin/bash
# Sourced by the tests of installing, whose first argument is the top of the source tree. They work outside it.
set -euxo pipefail
top=$1
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$top/test/install/Inputs/consumer" .
cp "$top/test/cli/Inputs/which.c" consumer

# served_from PREFIX COMMAND...: the program has a team of three from the Weft that is installed there.
served_from() {
  local said
  said=$("${@:2}")
  [[ $said == "3 members, "*", Weft $("$1/bin/weft" --version | cut -d ' ' -f 2), from "* ]]
  [[ ${said#*, from } -ef $1/lib/weft/libomp.so.5 ]]
}

# consume COMPILER CMAKE_OPTION...: builds the user's project in build/ and installs it in app/.
consume() {
  rm -rf build/CMakeCache.txt build/CMakeFiles app
  CC=$1 cmake -S consumer -B build -DCMAKE_INSTALL_PREFIX="$work/app" "${@:2}"
  CC=$1 cmake --build build
  cmake --install build
}
