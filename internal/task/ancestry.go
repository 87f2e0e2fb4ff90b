package task

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A complete task's descriptor stays until its descendants are complete, since they find their ancestors through it.
// A relay, in which each task generates the next and ends, would so keep all of them. Now and then one of its tasks
// therefore bypasses the ancestors that live on only to hold it:
//
//	the task, as it completes               a thread that climbs from a descendant
//	1. points past such an ancestor         1. reads bypasses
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

// descendsFrom may be asked of a descriptor that is being reused. The answer then means nothing, but it comes.
func (t *Task) descendsFrom(ancestor *Task) bool {
	for floor := ancestor.depth.Load(); ; {
		seen, at := bypasses.Load(), t
		for above := ^uint32(0); at != nil; at = at.parent.Load() {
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

// bypassAncestors is for a complete task whose tally is still its own. A remote part is positive only once its task is
// complete, so oneHeld there means that nothing but t can reach that task. t takes over its hold on the one above.
//
//go:noinline
func (t *Task) bypassAncestors(w *Worker) {
	for p := t.parent.Load(); p.remote.Load() == oneHeld; p = t.parent.Load() {
		t.Flags |= p.Flags & grouped
		t.parent.Store(p.parent.Load())
		bypasses.Add(1)
		if p.graph != nil {
			p.graph.shrink()
		}
		p.free(w)
	}
}
