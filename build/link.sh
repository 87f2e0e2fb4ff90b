#!/bin/sh
# Go's linker runs this in place of the C compiler. It leaves its functions local to go.o,
# so this makes the entry points, and what else cshim/ names, visible to C before the real link.
set -eu
for argument; do
  case $argument in
    */go.o) "$($WEFT_CC -print-prog-name=objcopy)" --globalize-symbols="$WEFT_ENTRIES" \
      --globalize-symbol=runtime.arm64HasATOMICS "$argument" ;;
  esac
done
exec $WEFT_CC "$@"
