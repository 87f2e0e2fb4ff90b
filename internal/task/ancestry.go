package task

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A complete task's descriptor stays until its descendants are complete, since they find their ancestors through it.
// A relay, in which each task generates the next and ends, would so keep all of them. Now and then one of its tasks
// therefore bypasses the ancestors that live on only to hold one child:
//
//	the task, as it completes               a thread that climbs from a descendant
//	1. points the child past such a one     1. reads bypasses
//	2. advances bypasses                    2. follows the parents
//	3. frees the ancestor                   3. starts over if bypasses has changed, as it may have met a reused task
var bypasses struct {
	_ sys.Pad
	atomic.Uint64
	_ sys.Pad
}

// bypassInterval is the generations between two attempts. It is prime, so that it keeps step with no pattern of long
// and short tasks.
const bypassInterval = 61

// The nearest ancestors may still be running or hold other tasks, as in the walk of a list. An attempt climbs past
// leastReach such ones, every second attempt twice as far, every fourth four times, and so on. So the rest are reached
// in time, and a long line that must stay costs each generation only its logarithm.
const leastReach = 16

// descendsFrom may be asked of a descriptor that is being reused. The answer then means nothing, but it comes.
func (t *Task) descendsFrom(ancestor *Task) bool {
	for floor := ancestor.depth.Load(); ; {
		seen, at := bypasses.Load(), t
		for above := ^uint64(0); at != nil; at = at.parent.Load() {
			depth := at.depth.Load()
			if depth <= floor || depth >= above {
				break
			}
			above = depth
		}
		if bypasses.Load() == seen {
			return at == ancestor
		}
	}
}

// bypassAncestors is for a complete task whose tally is still its own, so that none of its ancestors can be released.
// It climbs past at most reach of them. Others may climb too, so it holds the lock of each whose parent it uses.
//
// A remote part is positive only once its task is complete, so oneHeld there means that one child alone holds it.
// If that child is complete too, it takes over the hold on the one above.
//
//go:noinline
func (t *Task) bypassAncestors(w *Worker, reach uint64) {
	if !t.climbing.TryAcquire() {
		return
	}
	at := t
	for p := at.parent.Load(); reach > 0 && p != nil && p.climbing.TryAcquire(); p = at.parent.Load() {
		if p.remote.Load() != oneHeld || at != t && at.remote.Load() <= 0 {
			at.climbing.Release()
			at, reach = p, reach-1
			continue
		}
		at.Flags |= p.Flags & grouped
		at.parent.Store(p.parent.Load())
		bypasses.Add(1)
		p.climbing.Release()
		if p.graph != nil {
			p.graph.shrink()
		}
		p.free(w)
	}
	at.climbing.Release()
}
