#!/bin/bash
# needs: sox
# Audio effects: one small region per buffer and effect.
set -euo pipefail
sox -R -D --multi-threaded -n -r 48000 -c 4 -b 16 -t raw - synth 10 sine 300-3000 sine 440 square 100 saw 50 gain -12 sinc 200-4000 bass +3 rate -v 44100 | md5sum
