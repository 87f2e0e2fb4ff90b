#!/bin/bash
# needs: imagemagick
# Image filters. ImageMagick asks for one thread on short images, hence the tall one; -fft adds parallel sections.
set -euo pipefail
{ convert-im6.q16 logo: -resize '200x9000!' -blur 0x3 -swirl 60 -unsharp 0x2 -depth 8 rgb:-
  convert-im6.q16 logo: -resize '256x256!' -fft -ift -depth 8 rgb:-; } | md5sum
