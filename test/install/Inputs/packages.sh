#!/bin/bash
# Usage: packages.sh SOURCE_TREE BUILD_DIRECTORY
# shellcheck source=test/install/Inputs/common.sh
. "$(dirname "$0")/common.sh"
out=$2
# Other tests are using the build, so it must not be made again.
weft_make() { make -s -C "$top" -o all OUT="$out" "$@"; }
listing() { (cd "$1" && find . ! -type d -printf '%p %m %l\n' | sort); }

weft_make dist DIST="$work/dist" >said
glibc=$(sed -n 's/.*tar.gz needs glibc \(2\.[0-9.]*\) or later$/\1/p' said)
[[ $(dpkg-deb --field dist/*.deb Depends) == "libc6 (>= $glibc)" ]]
tar -xzf dist/*-glibc"$glibc".tar.gz
prefix="$work/moved here"
mv weft-* "$prefix"

# All three ways give the same files, and none where the system's tools would find it.
dpkg-deb --extract dist/*.deb deb
(umask 077 && weft_make install DESTDIR="$work/staged root" PREFIX=/opt/weft)
diff <(listing "$prefix") <(listing deb/usr)
diff <(listing "$prefix") <(listing "staged root/opt/weft")
[[ -z $(listing "$prefix" | sed -E '\#^\./(bin/weft |(lib|include|share/doc)/weft/|lib/cmake/Weft/|lib/pkgconfig/weft.pc )#d') ]]
weft_make uninstall DESTDIR="$work/staged root" PREFIX=/opt/weft
[[ -z $(listing "staged root") ]]

ln -s "$prefix/bin/weft" linked
for cc in gcc clang-22; do
  $cc -fopenmp consumer/which.c -o plain
  served_from "$prefix" ./linked run ./plain
  served_from deb/usr deb/usr/bin/weft run ./plain

  # pkg-config quotes its answer for a shell. The search path offers another libomp.so.5.
  eval "$cc consumer/which.c -o linked-$cc $(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --cflags --libs weft)"
  served_from "$prefix" env LD_LIBRARY_PATH=/usr/lib/llvm-22/lib "./linked-$cc"

  consume $cc -DROUTE=Weft -DCMAKE_PREFIX_PATH="$prefix"
  served_from "$prefix" build/which
  served_from "$prefix" app/bin/which

  consume $cc -DROUTE=OpenMP -C "$prefix/lib/cmake/Weft/OpenMP.cmake"
  served_from "$prefix" app/bin/which
done
