// Package ftn is the omp_* and kmp_* routines, in their C and Fortran spellings. It only translates arguments.
package ftn
