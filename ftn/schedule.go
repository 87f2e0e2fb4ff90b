package ftn

import (
	"math"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// monotonic is omp_sched_monotonic.
const monotonic = -1 << 31

var unknownSchedule sys.Once

// SetSchedule sets the schedule of loops with schedule(runtime).
//
//weft:export omp_set_schedule ompc_set_schedule
func SetSchedule(t *team.Thread, kind, chunk int32) {
	s := settings.Schedule{Kind: settings.ScheduleKind(kind), Chunk: max(chunk, 0), Monotonic: kind&monotonic != 0}
	if kind &^= monotonic; kind < int32(settings.Static) || kind > int32(settings.Auto) {
		unknownSchedule.Warn("omp_set_schedule ignores a kind that is not static, dynamic, guided or auto")
		return
	}
	if s.Kind == settings.Auto {
		s.Chunk = 0
	}
	t.OwnICV().Schedule = s
}

// GetSchedule is that schedule.
//
//weft:export omp_get_schedule
func GetSchedule(t *team.Thread, kind, chunk *int32) {
	s := t.ICV().Schedule
	if *kind, *chunk = int32(s.Kind), s.Chunk; s.Kind != settings.Static {
		*chunk = max(s.Chunk, 1)
	}
	if s.Monotonic {
		*kind |= monotonic
	}
}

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
