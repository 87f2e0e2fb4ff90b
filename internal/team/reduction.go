package team

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
)

// A Reduction is one member's part in a reduction clause whose method the runtime chooses.
type Reduction struct {
	Data, Combine uintptr // combine(into, from) folds one member's data into another's
	Atomic        bool    // the caller has code to update the original items atomically, and there are few
}

// A Step is what the caller of BeginReduction must do with its private copies.
type Step int32

// The steps, numbered as __kmpc_reduce returns them.
const (
	Nothing Step = iota
	Combine
	CombineAtomically
)

type method uint8

const (
	unguarded method = iota
	locked
	gathered
)

// BeginReduction chooses a method. Unless it gives Nothing, EndReduction follows, which is optional after
// CombineAtomically without a barrier.
func (t *Thread) BeginReduction(r Reduction, barrier bool) Step {
	step := t.chooseStep(r, barrier)
	if event.On() && step == Combine {
		t.traceReduction(event.Begin)
	}
	return step
}

func (t *Thread) chooseStep(r Reduction, barrier bool) Step {
	m := t.Member
	m.reducing = unguarded
	switch {
	case t.Size == 1 && (t.Level() > 0 || t.NumTeams() == 1):
		return Combine
	// In one circle, updating the items is quicker than two trips along the tree. With cancellation, some may not come.
	case t.Size > fan && r.Combine != 0 && !settings.Global.Cancellation:
		if !t.Gather(r.Data, r.Combine) {
			return Nothing
		}
		if barrier {
			m.reducing = gathered
		} else {
			t.Release()
		}
		return Combine
	case r.Atomic:
		return CombineAtomically
	}
	lock.Reduction.Acquire(&t.Waiter)
	m.reducing = locked
	return Combine
}

// EndReduction follows the caller's step.
func (t *Thread) EndReduction(barrier bool) {
	if event.On() {
		t.traceReduction(event.End)
	}
	switch t.reducing {
	case gathered:
		t.Release()
		return
	case locked:
		lock.Reduction.Release()
	}
	// A member that cancels a loop skips this, and the compiler adds the loop's own barrier in any case.
	if barrier && t.Size > 1 && !settings.Global.Cancellation {
		t.Synchronize(event.ImplementationBarrier)
	}
}

// ShareReductions begins a worksharing construct whose tasks may take part in reductions. One member makes those.
func (t *Thread) ShareReductions(create func() *task.Reductions) *task.Reductions {
	shared := t.Loop.Share(8, func(memory uintptr) { *sys.At[uintptr](memory) = sys.Address(create()) })
	r := sys.At[task.Reductions](*sys.At[uintptr](shared))
	t.Tasks.BeginReducing(r)
	return r
}

// EndSharedReductions follows the construct's barrier and the combining, and is a barrier itself.
func (t *Thread) EndSharedReductions(cancelled bool) {
	r := t.Tasks.EndGroup()
	if cancelled || t.Synchronize(event.ImplementationBarrier) {
		t.team.leftover.Store(r)
	} else if t.Num == 0 {
		sys.Free(r)
	}
}
