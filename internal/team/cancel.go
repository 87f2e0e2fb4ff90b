package team

import (
	"weft/internal/event"
	"weft/internal/settings"
)

// A Construct is a kind of construct that can be cancelled.
type Construct uint8

// The kinds.
const (
	Region Construct = iota
	Worksharing
	Taskgroup
)

// Cancel is the cancel construct. It reports whether cancellation is on.
// A cancellation names the current phase, so it lapses at the barrier or join that ends its construct.
func (t *Thread) Cancel(c Construct) bool {
	if !settings.Global.Cancellation {
		return false
	}
	if event.On() {
		t.traceCancel(c, event.Activated)
	}
	team := t.team
	switch c {
	case Region:
		if team.pool.Cancelled.Swap(t.Tasks.Phase) != t.Tasks.Phase {
			for _, m := range team.roster.members[:team.size] {
				m.Tasks.Bell.Ring()
			}
			team.loops.RingAll()
		}
	case Worksharing:
		team.loopCancelled.Store(t.Tasks.Phase)
	case Taskgroup:
		t.Tasks.CancelGroup()
	}
	return true
}

// Cancelled is the cancellation point construct.
func (t *Thread) Cancelled(c Construct) (cancelled bool) {
	switch {
	case !settings.Global.Cancellation:
	case c == Region:
		cancelled = t.Tasks.RegionCancelled()
	case c == Worksharing:
		cancelled = t.team.loopCancelled.Load() == t.Tasks.Phase
	default:
		cancelled = t.Tasks.Cancelled()
	}
	if cancelled && event.On() {
		t.traceCancel(c, event.Detected)
	}
	return cancelled
}
