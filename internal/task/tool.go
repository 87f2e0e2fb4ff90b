package task

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
)

// With a tool, each task is announced before it gets a parent. It is then marked as traced, which gives it a
// descriptor of its own even if it runs at once. A hook that wraps its caller calls it again, and the mark stops that.

// A record is what a descriptor keeps for a tool. It is made for the first task that needs it.
type record struct {
	event.Task
	yielding, splitting bool

	// Of a detached task: which has come first. The lock keeps the two events in that order.
	bodyEnded, fulfilled bool
	lock                 lock.Lock

	chunk event.Chunk // of a taskloop's task, or the next that this one generates
	edges
}

// tracing is a Worker's part.
type tracing struct {
	caller      *event.Caller
	region      *event.Data
	dependences []event.Dependence
}

func (t *Task) mark(flags uint32, state event.State) *record {
	if t.record == nil {
		t.record = sys.New[record]()
	}
	t.record.Reset(flags, state)
	t.record.bodyEnded, t.record.fulfilled = false, false
	t.Flags |= traced
	return t.record
}

// TraceImplicit prepares the member's implicit task for a region.
func (w *Worker) TraceImplicit(caller *event.Caller, region *event.Data, flags uint32, state event.State) *event.Task {
	w.tracing.caller, w.tracing.region = caller, region
	return &w.implicitTask.mark(flags, state).Task
}

// known is the task, or the nearest below it on the stack that the tool knows of.
func (t *Task) known() *Task {
	for t != nil && t.Flags&traced == 0 {
		t = t.suspended
	}
	return t
}

// Traced is the current task as the tool knows it.
func (w *Worker) Traced() *event.Task { return &w.current.known().record.Task }

// Stack yields the tasks on the member's stack from the top down, with the memory that holds their data.
// It is safe in a signal handler.
func (w *Worker) Stack(yield func(t *event.Task, data, size uintptr) bool) {
	for t := w.current.known(); t != nil && t.record != nil && yield(&t.record.Task, t.Data, t.Size); {
		t = t.suspended.known()
	}
}

// Enter begins the current task's stay in the runtime.
func (w *Worker) Enter(state event.State) event.Entry {
	return w.Traced().Enter(w.tracing.caller, state)
}

// Report raises an event whose arguments are a kind, an endpoint, the region, the task, and two more.
func (w *Worker) Report(e event.Event, kind, endpoint uintptr, t *event.Task, a, b uintptr) {
	e.Raise(kind, endpoint, sys.Address(w.tracing.region), t.ID(), a, b)
}

// BeginWait begins a synchronisation region that consists of a wait.
func (w *Worker) BeginWait(kind event.Sync) event.Entry {
	e := w.Enter(kind.State())
	e.Task.WaitID = sys.Address(w.pool)
	w.Report(event.SyncRegion, uintptr(kind), event.Begin, e.Task, e.ReturnAddress, 0)
	w.Report(event.SyncRegionWait, uintptr(kind), event.Begin, e.Task, e.ReturnAddress, 0)
	return e
}

// EndWait ends it.
func (w *Worker) EndWait(kind event.Sync, e event.Entry) {
	w.Report(event.SyncRegionWait, uintptr(kind), event.End, e.Task, e.ReturnAddress, 0)
	w.Report(event.SyncRegion, uintptr(kind), event.End, e.Task, e.ReturnAddress, 0)
	e.Leave()
}

// announce raises the creation of a task, within an Entry.
func (w *Worker) announce(t *Task, e event.Entry, dependent bool) {
	inherited := w.current.Flags & Final
	flags := uint32(event.Explicit)
	switch {
	case t.Fn == 0 && t.Flags&Undeferred != 0:
		flags, inherited = event.Waiting|event.Undeferred|event.Mergeable, 0
	case t.Flags&elsewhere != 0:
	case t.Flags&Undeferred != 0 || inherited != 0 || len(w.peers) == 1 && !dependent && t.Flags&detached == 0:
		flags |= event.Undeferred
	}
	if own := t.Flags | inherited; own&(Final|Untied|Mergeable|Target) != 0 {
		flags |= own.as(Final, event.Final) | own.as(Untied, event.Untied) | own.as(Mergeable, event.Mergeable)
		if own&Target != 0 {
			flags = flags&^event.Explicit | event.Target
		}
	}
	r := t.mark(flags, w.implicitState())
	if parent := w.current.known().record; parent.splitting {
		t.Flags |= chunked
		r.chunk = parent.chunk
	}
	var has uintptr
	if dependent {
		has = 1
	}
	event.TaskCreate.Raise(e.Task.ID(), sys.Address(&e.Task.Frame), r.ID(), uintptr(flags), has, e.ReturnAddress)
}

func (f Flags) as(flag Flags, value uint32) uint32 {
	if f&flag == 0 {
		return 0
	}
	return value
}

// implicitState is the state of a thread that runs one of the team's tasks.
func (w *Worker) implicitState() event.State {
	if w.implicitTask.record.Flags&event.Initial != 0 {
		return event.WorkSerial
	}
	return event.WorkParallel
}

//go:noinline
func (w *Worker) traceStart(t *Task) {
	e := w.Enter(event.Overhead)
	w.announce(t, e, false)
	w.Start(t)
	e.Leave()
}

//go:noinline
func (w *Worker) traceBegin(t *Task) {
	caller, parent := *w.tracing.caller, w.Traced()
	t.Flags |= started | Undeferred
	parent.Calls(&caller)
	if t.Flags&traced == 0 { // or else AwaitDependences has been here
		w.announce(t, event.Entry{Task: parent, ReturnAddress: caller.ReturnAddress}, false)
		w.generate(t)
	}
	t.record.CalledByProgram(&caller)
	w.enter(t)
	w.traceSwitch(t)
}

//go:noinline
func (w *Worker) traceFinish(t *Task) {
	t.record.Returned()
	w.traceParts(t)
	w.traceEnd(t)
	w.leave()
	w.Traced().Resumed()
}

// prior is the task that the current one has suspended.
func (w *Worker) prior() *record { return w.current.suspended.known().record }

func (w *Worker) traceSwitch(t *Task) {
	prior, status := w.prior(), uintptr(event.TaskSwitch)
	if prior.yielding {
		status = event.TaskYield
	}
	event.TaskSchedule.Raise(prior.ID(), status, t.record.ID(), 0, 0, 0)
	if t.Flags&chunked != 0 {
		event.Dispatch.Raise(sys.Address(w.tracing.region), t.record.ID(), event.TaskloopChunk, sys.Address(&t.record.chunk), 0, 0)
	}
}

//go:noinline
func (w *Worker) traceExecute(t *Task) {
	t.Flags |= started
	if t.record.Flags&event.Waiting != 0 {
		t.dropEdges()
		event.TaskSchedule.Raise(t.record.ID(), event.TaskwaitComplete, 0, 0, 0, 0)
		return
	}
	caller := *w.tracing.caller // the entry that this task interrupts may have more to report
	w.traceSwitch(t)
	switch {
	case t.Fn == 0:
	case !w.discards(t):
		t.Flags |= resumed
	case w.RegionCancelled():
		event.Cancel.Raise(t.record.ID(), event.CancelParallel|event.Discarded, 0, 0, 0, 0)
	default:
		event.Cancel.Raise(t.record.ID(), event.CancelTaskgroup|event.Discarded, 0, 0, 0, 0)
	}
	w.traceParts(t)
	w.traceEnd(t)
	*w.tracing.caller = caller
}

// traceParts is finishParts within the task's exit frame.
func (w *Worker) traceParts(t *Task) {
	var none [sys.MinCapacity]uintptr
	a, b := t.Data, uintptr(0)
	if t.Flags&Numbered != 0 {
		a, b = uintptr(w.GlobalNum), t.Data
	}
	for t.Flags&resumed != 0 {
		t.Flags &^= resumed
		t.record.Call(t.Fn, a, b, none[:0])
	}
	if t.Cleanup != 0 {
		t.record.Call(t.Cleanup, a, b, none[:0])
	}
}

// traceEnd follows the body. It comes before anything that lets another thread go on.
func (w *Worker) traceEnd(t *Task) {
	r, status := t.record, uintptr(event.TaskComplete)
	if settings.Global.Cancellation && w.Cancelled() {
		status = event.TaskCancel
	}
	if t.Flags&detached != 0 {
		r.lock.Acquire(nil)
		defer r.lock.Release()
		if r.bodyEnded = true; !r.fulfilled {
			status = event.TaskDetach
		}
	}
	if status != event.TaskDetach {
		t.dropEdges()
	}
	event.TaskSchedule.Raise(r.ID(), status, w.prior().ID(), 0, 0, 0)
}

//go:noinline
func (t *Task) traceFulfill() {
	r, status := t.record, uintptr(event.TaskEarlyFulfill)
	r.lock.Acquire(nil)
	if r.fulfilled = true; r.bodyEnded {
		status = event.TaskLateFulfill
		t.dropEdges()
	}
	event.TaskSchedule.Raise(r.ID(), status, 0, 0, 0, 0)
	r.lock.Release()
}

// traceSent runs a task of another team's under a descriptor of this one's, which borrows its record.
//
//go:noinline
func (w *Worker) traceSent(t *Task) {
	standIn := w.New(0, 0, 0, 0)
	own := standIn.record
	w.generate(standIn)
	standIn.record = t.record
	standIn.Flags |= traced
	w.enter(standIn)
	w.traceExecute(t)
	standIn.Flags &^= traced
	standIn.record = own
	w.leave()
}

//go:noinline
func (w *Worker) traceWait() {
	e := w.BeginWait(event.Taskwait)
	w.awaitChildren(w.Current())
	w.EndWait(event.Taskwait, e)
}

//go:noinline
func (w *Worker) traceYield(s *search) {
	e, r := w.Enter(event.Overhead), w.current.known().record
	r.yielding = true
	w.runFound(s)
	r.yielding = false
	e.Leave()
}

//go:noinline
func (w *Worker) traceGroup() {
	e := w.Enter(event.Overhead)
	w.Report(event.SyncRegion, uintptr(event.Taskgroup), event.Begin, e.Task, e.ReturnAddress, 0)
	e.Leave()
}

//go:noinline
func (w *Worker) traceGroupEnd(g *Group) {
	e := w.Enter(event.WaitTaskgroup)
	e.Task.WaitID = sys.Address(g)
	w.Report(event.SyncRegionWait, uintptr(event.Taskgroup), event.Begin, e.Task, e.ReturnAddress, 0)
	w.await(w.current, func() bool { return g.total() == 0 })
	w.EndWait(event.Taskgroup, e)
}

//go:noinline
func (w *Worker) splitting() bool { return w.current.known().record.splitting }

//go:noinline
func (w *Worker) traceSplit(count uint64, grain Grain, generate func(from, to uint64)) {
	e, r := w.Enter(event.Overhead), w.current.known().record
	w.Report(event.Work, uintptr(event.Taskloop), event.Begin, e.Task, uintptr(count), e.ReturnAddress)
	r.splitting = true
	w.Split(count, grain, func(from, to uint64) {
		r.chunk = event.Chunk{Start: from, Iterations: to - from}
		generate(from, to)
	})
	r.splitting = false
	w.Report(event.Work, uintptr(event.Taskloop), event.End, e.Task, uintptr(count), e.ReturnAddress)
	e.Leave()
}

// Caller is where the member's thread last entered the runtime.
func (w *Worker) Caller() *event.Caller { return w.tracing.caller }
