#!/bin/bash
# Usage: wine.sh OUT PROGRAM [ARGUMENT]...
#        wine.sh OUT --boot
# Runs a Windows program on the build in OUT, in a Wine prefix of that build's own. --boot starts Wine's server, which
# then stays until it has been idle for a while: otherwise each program would wait for it to start and to end.
set -euo pipefail
out=$(realpath "$1")
shift
export WINEPREFIX=$out/wine WINEDEBUG=${WINEDEBUG:--all}
export TMPDIR=$WINEPREFIX # Debian's Wine looks for its server there, and lit sets one of its own
# No installers, menu entries or debugger.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY

directory_of() { dirname "$(x86_64-w64-mingw32-gcc -print-file-name="$1")"; }
WINEPATH="$out/bin;$(directory_of libgcc_s_seh-1.dll);$(directory_of libwinpthread-1.dll)"
export WINEPATH

if [[ $1 == --boot ]]; then
  mkdir -p "$WINEPREFIX"
  wineserver --persistent=30 &>"$out/wine.log" || true # it fails if it is running already
  exec wine cmd /c exit &>>"$out/wine.log"
fi
exec wine "$@"
