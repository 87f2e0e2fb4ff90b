// Package task is explicit tasks: their creation, dependences, groups and reductions, and the scheduler that a thread
// runs whenever it waits. A task stays on the thread that starts it, also if it is untied.
package task

import (
	"sync/atomic"

	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
)

// Flags are the properties of a task.
type Flags uint32

// The flags that a creator sets.
const (
	Final       Flags = 1 << iota
	Undeferred        // the creator waits until the body has run
	Numbered          // Fn and Cleanup take the thread's global number before Data, as clang's do
	Constructed       // only Fn can destroy what is in Data, so cancellation may not discard the task
	Untied
	Mergeable
	Annotated // its data will have a Cleanup or a Priority by the time that it starts
	Target    // of a device construct with a nowait clause

	detached  // completion also needs an event
	implicit  // of a parallel region, or initial
	grouped   // its parent opened its group, so the group holds it, not the parent
	exclusive // it has a mutexinoutset dependence
	adopted
	started
	elsewhere // a thread outside the team runs it
	resumed   // an untied task has asked for its next part
	traced    // the tool knows of it
	chunked   // and will be told its part of a taskloop
)

// A Task is the descriptor of a task. Descriptors are reused but never freed, so a thief may read one that has ended.
type Task struct {
	spare
	Fn, Data uintptr // the body and its argument. Without Fn the task is empty.
	Cleanup  uintptr // if not 0, called like Fn after it
	Size     uintptr // of Data
	Flags    Flags
	class    uint8 // of size
	Priority int32
	home     *Worker // whose free list it belongs to
	outsized uintptr // the allocation behind Data, if that did not fit the descriptor
	id       uint32
	record   *record // for a tool

	// Set when the task gets a parent.
	depth  atomic.Uint64
	parent atomic.Pointer[Task]
	group  *Group // the innermost one
	ICV    settings.ICV
	phase  uint64
	queued *Task       // the next in a list of tasks that wait
	send   func(*Task) // takes a task that runs elsewhere, once it is ready

	// Set when it starts: what the thread returns to.
	suspended *Task
	unnamed   uint32

	climbing lock.Lock // see bypassAncestors

	links    []link // its dependences
	graph    *graph // of its children's
	blockers atomic.Int32
	holds    atomic.Int32 // of a detached task: the body and the event, while each is outstanding

	tally
}

// ID is a number, never 0, that no other task has while this one lives.
func (t *Task) ID() uint32 { return t.id }

// Parent is the task that generated this one, or nil for an implicit task.
func (t *Task) Parent() *Task { return t.parent.Load() }

// A tally counts what a task or group waits for, in one number: children that are not complete in the high half,
// and in the low half descriptors that it holds. A descriptor is released when its task is complete and holds no
// other. So a task with a tally of zero has no descendant left, and no counter is shared by a whole team.
//
// The number is the sum of two parts, so that only a thief pays for an atomic operation. While the task runs, its own
// thread counts in local, and others count down from zero in remote. When it completes, local is added to remote,
// and from then on whoever brings remote to zero releases it.
type tally struct {
	local  int64
	remote atomic.Int64
	runner atomic.Pointer[Worker] // nil unless the task is running or suspended
}

const oneChild, oneHeld = 1 << 32, 1

func (c *tally) total() int64 { return c.local + c.remote.Load() } // acquires what drop's Add released

func (c *tally) children() int64 { return c.total() >> 32 }

// drop lowers the tally, and reports whether the caller must now release its task. A thread outside the team has no w.
func (c *tally) drop(w *Worker, amount int64) bool {
	runner := c.runner.Load()
	if runner == w && w != nil {
		c.local -= amount
		return false
	}
	last := c.remote.Add(-amount) == 0
	if runner != nil {
		runner.Bell.Ring()
	}
	return last
}

func (c *tally) reset() {
	c.local = 0
	if c.remote.Load() != 0 {
		c.remote.Store(0)
	}
}

// adopt makes t a child of the current task.
func (w *Worker) adopt(t, parent *Task) {
	sys.StoreReleasePointer(&t.parent, parent)
	sys.StoreRelease64(&t.depth, parent.depth.Load()+uint64(w.unnamed)+1)
	t.Flags |= parent.Flags&Final | adopted
	t.group, t.ICV, t.phase = parent.group, parent.ICV, w.Phase
	t.reset()
	if g := t.group; g != nil && g.opener == parent {
		t.Flags |= grouped
		g.local += oneHeld
		parent.local += oneChild
	} else {
		parent.local += oneChild + oneHeld
	}
}

// complete ends a task whose body has run and whose event, if any, is fulfilled.
func (t *Task) complete(w *Worker) {
	parent := t.parent.Load()
	if len(t.links) != 0 {
		parent.graph.remove(w, t)
	}
	amount := int64(oneHeld)
	if t.total() == 0 && t.Flags&grouped == 0 {
		amount += oneChild
	} else {
		parent.drop(w, oneChild)
		if t.total() != 0 {
			if changed := (t.depth.Load() / bypassInterval) ^ (parent.depth.Load() / bypassInterval); changed != 0 {
				t.bypassAncestors(w, changed*leastReach)
			}
			if t.remote.Add(t.local) != 0 {
				return
			}
		}
	}
	// Release t, and each ancestor that lived on only to hold the one before.
	for {
		parent, group, held := t.parent.Load(), t.group, t.Flags&grouped == 0
		if t.graph != nil {
			t.graph.shrink()
		}
		t.free(w)
		if !held {
			group.drop(w, amount)
			return
		}
		if !parent.drop(w, amount) {
			return
		}
		t, amount = parent, oneHeld
	}
}
