package ftn

import "weft/internal/sys"

// GetWtime is the seconds since some fixed moment.
//
//weft:export omp_get_wtime
func GetWtime() float64 { return float64(sys.Now()) * 1e-9 }

// GetWtick is the precision of GetWtime.
//
//weft:export omp_get_wtick
func GetWtick() float64 { return float64(sys.Resolution()) / 1e9 }
