package ftn

import "weft/internal/team"

// GetSchedule8 is GetSchedule for gfortran's integers of 8 bytes.
//
//weft:export omp_get_schedule_8_
func GetSchedule8(t *team.Thread, kind *int32, chunk *int64) {
	var narrow int32
	GetSchedule(t, kind, &narrow)
	*chunk = int64(narrow)
}
