#!/bin/bash
# Usage: require.sh PACKAGE[:COMMAND]...
# Installs the Debian packages that are missing, or names them where there is no apt.
# A package counts as present if COMMAND is on the PATH, wherever it came from.
set -euo pipefail

has() { command -v "$1" >/dev/null; }

missing=()
for need in "$@"; do
  package=${need%%:*}
  if [[ $need == *:* ]]; then
    has "${need#*:}" || missing+=("$package")
  elif ! has dpkg-query; then
    echo "Assuming that this system has what Debian calls $package."
  elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
    missing+=("$package")
  fi
done
((${#missing[@]})) || exit 0

if ! has apt-get; then
  echo "Please install what Debian calls: ${missing[*]}" >&2
  exit 1
fi
echo "Installing with apt: ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
