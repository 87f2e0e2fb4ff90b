#!/bin/bash
# Usage: dist.sh BUILD_DIRECTORY VERSION ARCHITECTURE DESTINATION
# Makes a tarball and, where there is dpkg-deb, a Debian package. Go and Debian agree on the names amd64 and arm64.
set -euo pipefail
umask 022
out=$1 version=$2 architecture=$3 destination=$4
package=$(dirname "$0")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
chmod 755 "$stage"
mkdir -p "$destination"

"$package/install.sh" "$out" "$version" "$stage/usr" >/dev/null
glibc=$(readelf --version-info "$stage"/usr/bin/* "$stage"/usr/lib/weft/* | sed -n 's/.*Name: GLIBC_\([0-9.]\+\) .*/\1/p' | sort -V | tail -n 1)

tarball=$destination/weft-$version-linux-$architecture-glibc$glibc.tar.gz
tar -czf "$tarball" -C "$stage" --owner=0 --group=0 --sort=name --transform "s/^usr/weft-$version/" usr
echo "$tarball needs glibc $glibc or later"

if ! command -v dpkg-deb >/dev/null; then
  echo "There is no dpkg-deb here, so no Debian package was made." >&2
  exit
fi
mkdir "$stage/DEBIAN"
sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/; s/@SIZE@/$(du -sk "$stage/usr" | cut -f 1)/" \
  "$package/control.in" >"$stage/DEBIAN/control"
deb=$destination/weft_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zgzip -z6 --build "$stage" "$deb" >/dev/null
echo "$deb needs glibc $glibc or later"
