#!/bin/bash
# usage: peers.sh DEST [PREFIX...]
# Makes a directory DEST/NAME for each runtime to compare with, fit for LD_LIBRARY_PATH: the system's
# libomp and libgomp, and those in each PREFIX or PREFIX/lib.
set -euo pipefail
shopt -s nullglob

dest=$1
shift

# add FILE [SUFFIX]: a peer is named after its real file, since libomp also goes by libgomp's name.
add() {
  [[ $1 == */* && -e $1 ]] || return 0
  local file kind dir
  file=$(realpath "$1")
  kind=$(basename "$file")
  kind=${kind%%.*}
  dir=$dest/$kind${2:+-$2}
  mkdir -p "$dir"
  ln -sf "$file" "$dir/libgomp.so.1"
  [[ $kind == libgomp ]] || ln -sf "$file" "$dir/libomp.so.5"
}

# suffix PREFIX PACKAGE: the major version of a conda package, or else the directory's name.
suffix() {
  local record
  for record in "$1"{,/..}/conda-meta/"$2"-[0-9]*.json; do
    record=${record##*/"$2"-}
    echo "${record%%.*}"
    return
  done
  basename "$1"
}

rm -rf "$dest"
mkdir -p "$dest"
add "$(gcc -print-file-name=libomp.so.5)"
add "$(gcc -print-file-name=libgomp.so.1)"
for prefix; do
  found=
  for file in "$prefix"{,/lib}/lib{,g}omp.so*; do
    package=llvm-openmp
    [[ $(basename "$(realpath "$file")") == libgomp* ]] && package=libgomp
    add "$file" "$(suffix "$prefix" "$package")"
    found=yes
  done
  [[ $found ]] || echo "peers.sh: no libomp or libgomp in $prefix; going on without it" >&2
done
