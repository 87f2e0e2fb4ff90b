#!/bin/bash
# needs: par2
# Reed-Solomon: create, damage, repair.
set -euo pipefail
seq 1 2000000 > data
par2 create -qq -t2 -r20 -b250 -n1 x.par2 data >/dev/null
dd if=/dev/zero of=data bs=64k seek=20 count=20 conv=notrunc status=none
par2 repair -qq -t2 x.par2 >/dev/null
cat data x.vol*.par2 | md5sum
