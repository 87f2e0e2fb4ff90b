#!/bin/bash
# needs: xtb
# Fortran quantum chemistry: omp_*_ entry points, array reductions, atomics.
set -euo pipefail
awk 'BEGIN{print 108;print "";for(i=0;i<4;i++)for(j=0;j<3;j++)for(k=0;k<3;k++){x=3.1*i;y=3.1*j;z=3.1*k;print "O",x,y,z;print "H",x+.76,y+.59,z;print "H",x-.76,y+.59,z}}' > w.xyz
OPENBLAS_NUM_THREADS=1 xtb w.xyz --grad 2>/dev/null | awk '/TOTAL ENERGY/{printf "%.5f\n",$4}'
