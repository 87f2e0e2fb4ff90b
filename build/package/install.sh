#!/bin/bash
# Usage: install.sh BUILD_DIRECTORY VERSION ROOT
#        install.sh --remove ROOT
# No installed file holds ROOT, so the tree can be moved.
set -euo pipefail
umask 022
package=$(dirname "$0")
top=$package/../..

root=${!#}
root=${root/#\~\//$HOME/} # sh and zsh leave the tilde in PREFIX=~/dir
if [[ $1 == --remove ]]; then
  rm -rf "$root"/{bin/weft,lib/weft,include/weft,lib/cmake/Weft,lib/pkgconfig/weft.pc,share/doc/weft}
  exit
fi
out=$1 version=$2

# install replaces a file instead of writing to it, which running programs survive. Times are kept for the sake of
# builds that depend on the headers.
put() { install -D -p -m "$1" -t "$root/$2" "${@:3}"; }
put_tree() { (cd "$1" && find . -type f) | while read -r file; do put 644 "$2/$(dirname "$file")" "$1/$file"; done; }
fill() { sed "s/@VERSION@/$version/" "$package/$2.in" | install -D -m 644 /dev/stdin "$root/$1/$2"; }

put 755 bin "$out/bin/weft"
mkdir -p "$root/lib/weft"
for library in "$out"/lib/*.so*; do
  if [[ -L $library ]]; then
    ln -sfn "$(readlink "$library")" "$root/lib/weft/${library##*/}"
  else
    put 755 lib/weft "$library"
  fi
done
put_tree "$out/include" include/weft
put 644 lib/cmake/Weft "$package"/*.cmake
fill lib/cmake/Weft WeftConfigVersion.cmake
fill lib/pkgconfig weft.pc
put 644 share/doc/weft "$top"/*.md
put_tree "$top/docs" share/doc/weft/docs
put_tree "$top/examples" share/doc/weft/examples
echo "Installed Weft $version in ${root:-/}"
