package task

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/wait"
)

// A Worker is one member of a team, as far as tasks go. Its memory is never freed.
//
// Most tasks that run at once never need a descriptor, so they get none: unnamed counts how many such tasks are
// stacked on current. Current gives the innermost a descriptor when something has to be remembered about it.
type Worker struct {
	// Used by the member's own thread only.
	current      *Task
	unnamed      uint32
	limit        int32 // of the backlog, for tasks deep in a recursion
	fullLimit    int32 // for the others
	leastLimit   int32
	GlobalNum    int32
	Phase        uint64
	Waiter       *wait.Waiter
	pool         *Pool
	peers        []*Worker
	num          int
	knownTop     uint64 // of its own deque
	detaching    *Task  // between Detach and Start
	spareGroups  *Group
	thief        thief
	tracing      tracing
	implicitTask Task

	descriptors [classes + 1]freeList
	deque       deque

	// Read by the others, and written only around a sleep.
	Bell   wait.Bell
	dozing atomic.Uint32
	_      sys.Pad
}

const (
	// A member defers this many tasks before it runs new ones at once. Programs count on the first ones being
	// deferred, and this is how many libomp defers.
	backlog = 256
	// Stands for no limit: memory runs out first, and thefts can add to it without overflow.
	noBacklog = 1 << 30
	// Tasks this far below the implicit task are taken for part of a recursion.
	recursionDepth = 2
	// Each theft lets a recursion defer this many more tasks, and each task that comes back unstolen one fewer.
	limitPerTheft = 8
	// Once in so many generations, a task's first children are deferred whatever the backlog. Or else the walk of a
	// list, in which each task generates the next, would run them all on one stack.
	unwindInterval = 512
)

// Init prepares a new member of a team.
func (w *Worker) Init(pool *Pool, num int) {
	w.pool, w.num, w.current = pool, num, &w.implicitTask
	w.implicitTask.Flags, w.implicitTask.id = implicit, lastID.Add(1)
	w.implicitTask.runner.Store(w)
	w.thief.random = uint32(num)*2654435761 | 1
}

// Resize tells the member who is in its team from now on.
func (w *Worker) Resize(peers []*Worker, phase uint64) {
	w.peers, w.Phase = peers, phase
	for w.implicitTask.group != nil { // gcc leaves a cancelled region without ending its taskgroups
		w.popGroup(&w.implicitTask)
	}
	w.fullLimit, w.leastLimit = 0, 0 // a team of one gains nothing by deferring
	if n := len(peers); n > 1 {
		w.fullLimit = int32(min(max(backlog, 4*n), ringSize/2))
		w.leastLimit = int32(2 * bits.Len(uint(n)))
		if settings.Global.Unthrottled {
			w.fullLimit, w.leastLimit = noBacklog, noBacklog
		}
	}
	w.limit = w.fullLimit
}

// NextPhase follows each barrier and join.
func (w *Worker) NextPhase() {
	w.Phase++
	w.limit = w.fullLimit
}

// Implicit is the member's implicit task.
func (w *Worker) Implicit() *Task { return &w.implicitTask }

// ICV is the current task's ICVs, for reading.
func (w *Worker) ICV() *settings.ICV { return &w.current.ICV }

// InFinal reports whether the current task is final.
func (w *Worker) InFinal() bool { return w.current.Flags&Final != 0 }

// InExplicit reports whether the current task is explicit.
func (w *Worker) InExplicit() bool { return w.unnamed > 0 || w.current.Flags&implicit == 0 }

// Current is the current task.
func (w *Worker) Current() *Task {
	if w.unnamed > 0 {
		w.name()
	}
	return w.current
}

func (w *Worker) name() {
	t := w.New(0, 0, 0, 0)
	w.unnamed--
	w.adopt(t, w.current)
	w.enter(t)
}

// Backlogged reports whether a new task without dependences is best run at once.
func (w *Worker) Backlogged() bool {
	limit, depth := w.limit, w.depth()
	if depth%unwindInterval < recursionDepth { // one test for both, since every task passes here
		limit = w.fullLimit
		if w.unwinds(depth) {
			limit = noBacklog
		}
	}
	return w.deque.holds(int64(limit)) || w.current.Flags&Final != 0
}

func (w *Worker) depth() uint64 { return w.current.depth.Load() + uint64(w.unnamed) }

// unwinds reports whether the current task, at that depth, must defer its next child: see unwindInterval.
func (w *Worker) unwinds(depth uint64) bool {
	return depth >= unwindInterval && depth%unwindInterval < recursionDepth && !w.pool.Unjoined &&
		(w.unnamed > 0 || w.current.local < backlog*oneChild)
}

// listBacklogged is Backlogged for the list, where tasks with a priority wait.
func (w *Worker) listBacklogged() bool {
	return w.pool.list.length.Load() >= int64(w.fullLimit) && !w.unwinds(w.depth())
}

// BeginUnnamed begins a task that the caller runs at once, and that is neither final nor detached.
func (w *Worker) BeginUnnamed() { w.unnamed++ }

// RunUnnamed runs such a task.
func (w *Worker) RunUnnamed(fn, data uintptr) {
	w.BeginUnnamed()
	sys.Call(fn, data, 0, 0, 0)
	w.End()
}

// End ends the task that BeginUnnamed began.
func (w *Worker) End() {
	if w.unnamed > 0 {
		w.unnamed--
	} else {
		w.leave()
	}
}

func (w *Worker) enter(t *Task) {
	t.suspended, t.unnamed = w.current, w.unnamed
	sys.StoreReleasePointer(&t.runner, w)
	w.current, w.unnamed = t, 0
}

// leave follows the body of the current task.
func (w *Worker) leave() {
	t := w.current
	w.current, w.unnamed = t.suspended, t.unnamed
	sys.StoreReleasePointer(&t.runner, nil)
	if t.Flags&detached == 0 || t.holds.Add(-1) == 0 {
		t.complete(w)
	}
}

func (w *Worker) call(t *Task, fn uintptr) {
	if t.Flags&Numbered != 0 {
		sys.Call(fn, uintptr(w.GlobalNum), t.Data, 0, 0)
	} else {
		sys.Call(fn, t.Data, 0, 0, 0)
	}
}

// execute runs the task's code, in whichever task is current.
func (w *Worker) execute(t *Task) {
	if t.Flags&traced != 0 {
		w.traceExecute(t)
		return
	}
	t.Flags |= started
	if t.Fn != 0 && !w.discards(t) {
		w.call(t, t.Fn)
	}
	if t.Flags&resumed != 0 || t.Cleanup != 0 {
		w.finishParts(t)
	}
}

func (w *Worker) discards(t *Task) bool {
	return settings.Global.Cancellation && t.Flags&(Constructed|detached) == 0 && w.Cancelled()
}

// finishParts runs the rest of an untied task, for which clang emits a part from each scheduling point to the next.
func (w *Worker) finishParts(t *Task) {
	for t.Flags&resumed != 0 {
		t.Flags &^= resumed
		w.call(t, t.Fn)
	}
	if t.Cleanup != 0 {
		w.call(t, t.Cleanup)
	}
}

// run runs a task that has a parent.
func (w *Worker) run(t *Task) {
	w.enter(t)
	if len(t.links) != 0 {
		began := sys.Ticks()
		w.execute(t)
		t.parent.Load().graph.grain.observe(t.Fn, sys.Ticks()-began)
	} else {
		w.execute(t)
	}
	w.leave()
}
