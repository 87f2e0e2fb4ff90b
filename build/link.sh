#!/bin/sh
# Go's linker runs this in place of the C compiler. It leaves its functions local to go.o,
# so this makes the entry points, and what else cshim/ names, visible to C before the real link.
# For a DLL it also lists only cgo's exports, so this replaces that list.
set -eu
for argument; do
  case $argument in
    */go.o) "$($WEFT_CC -print-prog-name=objcopy)" --globalize-symbols="$WEFT_GEN/entries.txt" \
      --globalize-symbol=runtime.arm64HasATOMICS "$argument" ;;
    */export_file.def) cp "$WEFT_GEN/libomp.def" "$argument" ;;
  esac
done
exec $WEFT_CC "$@"
