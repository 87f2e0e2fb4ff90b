package ftn

import (
	"weft/internal/settings"
	"weft/internal/task"
	"weft/internal/team"
)

// InFinal reports whether the current task is final.
//
//weft:export omp_in_final
func InFinal(t *team.Thread) bool { return t.Tasks.InFinal() }

// InExplicitTask reports whether it is explicit.
//
//weft:export omp_in_explicit_task
func InExplicitTask(t *team.Thread) bool { return t.Tasks.InExplicit() }

// GetMaxTaskPriority is the highest priority that counts.
//
//weft:export omp_get_max_task_priority
func GetMaxTaskPriority(_ *team.Thread) int32 { return settings.Global.MaxTaskPriority }

// FulfillEvent lets a detached task complete. Fortran passes the handle by value too.
//
//weft:export omp_fulfill_event
func FulfillEvent(event *task.Task) { event.Fulfill() }
