package gomp

import "weft/internal/team"

func construct(which int32) team.Construct {
	const parallel, taskgroup = 1, 8
	switch which {
	case parallel:
		return team.Region
	case taskgroup:
		return team.Taskgroup
	}
	return team.Worksharing
}

// Cancel is the cancel construct, and reports whether the caller must leave the cancelled one.
//
//weft:export GOMP_cancel
func Cancel(t *team.Thread, which int32, condition bool) bool {
	if !condition {
		return t.Cancelled(construct(which))
	}
	return t.Cancel(construct(which))
}

// CancellationPoint reports whether the caller must leave the innermost construct of a kind.
//
//weft:export GOMP_cancellation_point
func CancellationPoint(t *team.Thread, which int32) bool { return t.Cancelled(construct(which)) }
