package kmp

import "weft/internal/team"

func construct(kind int32) team.Construct {
	const parallel, taskgroup = 1, 4
	switch kind {
	case parallel:
		return team.Region
	case taskgroup:
		return team.Taskgroup
	}
	return team.Worksharing
}

// Cancel cancels the innermost construct of a kind, and reports whether the caller must leave it.
//
//weft:export __kmpc_cancel
func Cancel(t *team.Thread, _ *sourceLocation, _, kind int32) bool { return t.Cancel(construct(kind)) }

// CancellationPoint reports whether the caller must leave the innermost construct of a kind.
//
//weft:export __kmpc_cancellationpoint
func CancellationPoint(t *team.Thread, _ *sourceLocation, _, kind int32) bool {
	return t.Cancelled(construct(kind))
}

// GetCancellationStatus reports whether the innermost construct of a kind is cancelled.
//
//weft:export kmp_get_cancellation_status
func GetCancellationStatus(t *team.Thread, kind int32) bool { return t.Cancelled(construct(kind)) }
