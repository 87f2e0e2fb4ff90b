package ftn

import (
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

var noThreads, negativeLevels sys.Once

// SetNumThreads sets the size of the current task's next teams.
//
//weft:export omp_set_num_threads ompc_set_num_threads
func SetNumThreads(t *team.Thread, n int32) {
	if n < 1 {
		noThreads.Warn("omp_set_num_threads needs a number above 0; using 1")
	}
	if !team.Excessive(n) {
		t.OwnICV().NumThreads = max(n, 1)
	}
}

// GetMaxThreads is that size.
//
//weft:export omp_get_max_threads
//weft:leaf
func GetMaxThreads(t *team.Thread) int32 { return t.ICV().NumThreads }

// GetThreadLimit is the most threads that the contention group may have.
//
//weft:export omp_get_thread_limit
//weft:leaf
func GetThreadLimit(t *team.Thread) int32 { return t.ICV().ThreadLimit }

// InParallel reports whether an active region encloses the caller.
//
//weft:export omp_in_parallel
//weft:leaf
func InParallel(t *team.Thread) int32 { return min(t.ActiveLevel(), 1) }

// SetDynamic says whether teams may be smaller than asked for.
//
//weft:export omp_set_dynamic ompc_set_dynamic
func SetDynamic(t *team.Thread, on int32) { t.OwnICV().Dynamic = on != 0 }

// GetDynamic reports whether they may.
//
//weft:export omp_get_dynamic
func GetDynamic(t *team.Thread) bool { return t.ICV().Dynamic }

// SetNested allows any number of active levels, or at most one.
//
//weft:export omp_set_nested ompc_set_nested
func SetNested(t *team.Thread, on int32) {
	if icv := t.OwnICV(); on != 0 {
		icv.MaxActiveLevels = settings.MaxActiveLevels
	} else {
		icv.MaxActiveLevels = min(icv.MaxActiveLevels, 1)
	}
}

// GetNested reports whether nesting is allowed, and another active level with it.
//
//weft:export omp_get_nested
func GetNested(t *team.Thread) bool { return int32(t.ICV().MaxActiveLevels) > max(t.ActiveLevel(), 1) }

// SetMaxActiveLevels limits how many active regions may be nested.
//
//weft:export omp_set_max_active_levels ompc_set_max_active_levels
func SetMaxActiveLevels(t *team.Thread, n int32) {
	if n < 0 {
		negativeLevels.Warn("omp_set_max_active_levels ignores a negative number")
		return
	}
	t.OwnICV().MaxActiveLevels = uint8(min(n, settings.MaxActiveLevels))
}

// GetMaxActiveLevels is that limit.
//
//weft:export omp_get_max_active_levels
func GetMaxActiveLevels(t *team.Thread) int32 { return int32(t.ICV().MaxActiveLevels) }

// GetSupportedActiveLevels is the highest such limit.
//
//weft:export omp_get_supported_active_levels
func GetSupportedActiveLevels() int32 { return settings.MaxActiveLevels }

// GetLevel is how many parallel regions enclose the caller.
//
//weft:export omp_get_level
//weft:leaf
func GetLevel(t *team.Thread) int32 { return t.Level() }

// GetActiveLevel is how many of them are active.
//
//weft:export omp_get_active_level
//weft:leaf
func GetActiveLevel(t *team.Thread) int32 { return t.ActiveLevel() }

// GetAncestorThreadNum is the number of the caller's ancestor at a level, or -1.
//
//weft:export omp_get_ancestor_thread_num ompc_get_ancestor_thread_num
func GetAncestorThreadNum(t *team.Thread, level int32) int32 { return t.AncestorThreadNum(level) }

// GetTeamSize is the size of that ancestor's team, or -1.
//
//weft:export omp_get_team_size ompc_get_team_size
func GetTeamSize(t *team.Thread, level int32) int32 { return t.TeamSize(level) }

// GetCancellation reports whether cancellation is on.
//
//weft:export omp_get_cancellation
func GetCancellation(_ *team.Thread) bool { return settings.Global.Cancellation }
