// Package gomp is the GOMP_* entry points that gcc and gfortran call. It only translates arguments.
package gomp
