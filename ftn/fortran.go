package ftn

import (
	"math"

	"weft/internal/team"
)

// SetSchedule8 is SetSchedule for gfortran's integers of 8 bytes, which the kind is not one of.
//
//weft:export omp_set_schedule_8_
func SetSchedule8(t *team.Thread, kind *int32, chunk *int64) {
	SetSchedule(t, *kind, int32(min(max(*chunk, 0), math.MaxInt32)))
}

// GetSchedule8 is GetSchedule for gfortran's integers of 8 bytes.
//
//weft:export omp_get_schedule_8_
func GetSchedule8(t *team.Thread, kind *int32, chunk *int64) {
	var narrow int32
	GetSchedule(t, kind, &narrow)
	*chunk = int64(narrow)
}
