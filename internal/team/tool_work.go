package team

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/text"
)

// This file tells a tool of worksharing, barriers, reductions and cancellation.

// tracedWork is the worksharing construct that a member is in. Not every one has a call at its end: gcc's single has
// none, and a cancellation skips some. So the next construct, barrier or join ends what is still open.
type tracedWork struct {
	construct   event.Construct // or 0
	count       uint64
	chunk       event.Chunk
	afterSingle bool // no barrier has followed the last construct, a single
	combining   bool
	working     event.State // the state that combining has replaced
}

func (t *Thread) reportWork(endpoint uintptr) {
	if event.Work.Callback() == 0 {
		return
	}
	e, w := t.Tasks.Enter(event.Overhead), &t.Member.traced
	t.Tasks.Report(event.Work, uintptr(w.construct), endpoint, e.Task, uintptr(w.count), e.ReturnAddress)
	e.Leave()
}

// TraceWork begins a worksharing construct.
//
//go:noinline
func (t *Thread) TraceWork(c event.Construct, count uint64) {
	t.TraceWorkEnd()
	w := &t.Member.traced
	w.construct, w.count, w.afterSingle = c, count, false
	t.reportWork(event.Begin)
}

// TraceWorkEnd ends it.
//
//go:noinline
func (t *Thread) TraceWorkEnd() {
	if w := &t.Member.traced; w.construct != 0 {
		t.reportWork(event.End)
		w.construct = 0
	}
}

// TraceLoop follows Loop.Start.
//
//go:noinline
func (t *Thread) TraceLoop(sections bool) {
	c := event.StaticLoop // which is how auto runs, and guided on one thread
	switch {
	case sections:
		c = event.Sections
	case t.Loop.Kind == settings.Dynamic:
		c = event.DynamicLoop
	case t.Loop.Kind == settings.Guided && t.Size > 1:
		c = event.GuidedLoop
	}
	t.TraceWork(c, t.Loop.Count)
}

// TraceNext follows Loop.Next.
//
//go:noinline
func (t *Thread) TraceNext(from, to uint64) {
	if from == to {
		t.TraceWorkEnd()
	} else {
		t.TraceChunk(from, to)
	}
}

// TraceChunk tells of some iterations or sections that the member is about to run.
func (t *Thread) TraceChunk(from, to uint64) {
	if from == to || event.Dispatch.Callback() == 0 {
		return
	}
	e, w := t.Tasks.Enter(event.Overhead), &t.Member.traced
	w.chunk = event.Chunk{Start: from, Iterations: to - from}
	kind, instance := uintptr(event.LoopChunk), sys.Address(&w.chunk)
	switch w.construct {
	case event.Sections:
		kind, instance = event.Section, e.ReturnAddress
	case event.Distribute:
		kind = event.DistributeChunk
	}
	event.Dispatch.Raise(sys.Address(&t.team.traced.data), e.Task.ID(), kind, instance, 0, 0)
	e.Leave()
}

// traceDoacross tells of a source that is about to be posted, or of a sink that has been waited for.
//
//go:noinline
func traceDoacross[T loop.Integer](t *Thread, vector *T, dependence uint32) {
	if loop.Exists(&t.Loop, vector) {
		e := t.Tasks.Enter(event.Overhead)
		t.Tasks.TraceDependences(e.Task, t.Loop.Depth(), func(i int) event.Dependence {
			return event.Dependence{Variable: loop.Logical(&t.Loop, vector, i), Type: dependence}
		})
		e.Leave()
	}
}

// traceSink is loop.Sink.
//
//go:noinline
func traceSink[T loop.Integer](t *Thread, vector *T) {
	e := t.Tasks.Enter(event.WaitOrdered)
	e.Task.WaitID = t.orderedID()
	loop.Sink(&t.Loop, vector)
	e.Leave()
	traceDoacross(t, vector, event.Sink)
}

//go:noinline
func (t *Thread) traceSingle(won bool) {
	if won {
		t.TraceWork(event.SingleExecutor, 1)
	} else {
		t.TraceWork(event.SingleOther, 1)
		t.TraceWorkEnd()
	}
	t.Member.traced.afterSingle = true
}

// TraceMasked begins or ends a masked region.
//
//go:noinline
func (t *Thread) TraceMasked(endpoint uintptr) {
	e := t.Tasks.Enter(event.Overhead)
	event.Masked.Raise(endpoint, sys.Address(&t.team.traced.data), e.Task.ID(), e.ReturnAddress, 0, 0)
	e.Leave()
}

// TraceBarrier is Barrier.
//
//go:noinline
func (t *Thread) TraceBarrier(kind event.Sync) bool {
	t.TraceWorkEnd()
	if kind != event.ImplementationBarrier {
		t.Member.traced.afterSingle = false
	}
	e := t.Tasks.BeginWait(kind)
	cancelled := t.Barrier()
	t.Tasks.EndWait(kind, e)
	return cancelled
}

// TraceUnknownBarrier is for gcc, which has one call for the barrier construct and for those that end single
// constructs and static loops.
//
//go:noinline
func (t *Thread) TraceUnknownBarrier() bool {
	if t.Member.traced.afterSingle {
		return t.TraceBarrier(event.WorkshareBarrier)
	}
	return t.TraceBarrier(event.ImplementationBarrier)
}

//go:noinline
func (t *Thread) traceGather(data, combine uintptr) bool {
	e := t.Tasks.BeginWait(event.ImplementationBarrier)
	primary := t.gatherAll(data, combine)
	t.Tasks.EndWait(event.ImplementationBarrier, e)
	return primary
}

// traceCombine is one step of a reduction along the tree, within traceGather.
//
//go:noinline
func (m *Member) traceCombine(combine, from uintptr) {
	caller := *m.Tasks.Caller()
	m.traceReduction(event.Begin)
	sys.Call(combine, m.reduceData, from, 0, 0)
	*m.Tasks.Caller() = caller
	m.traceReduction(event.End)
}

// traceReduction brackets code that combines private copies. An End that no Begin came before is ignored.
//
//go:noinline
func (m *Member) traceReduction(endpoint uintptr) {
	w := &m.traced
	if endpoint == event.End && !w.combining {
		return
	}
	e := m.Tasks.Enter(event.WorkReduction)
	m.Tasks.Report(event.Reduction, uintptr(event.Reducing), endpoint, e.Task, e.ReturnAddress, 0)
	e.Leave()
	if w.combining = endpoint == event.Begin; w.combining {
		w.working, e.Task.State = e.Task.State, event.WorkReduction
	} else {
		e.Task.State = w.working
	}
}

//go:noinline
func (t *Thread) traceCancel(c Construct, flags uintptr) {
	switch {
	case c == Region:
		flags |= event.CancelParallel
	case c == Taskgroup:
		flags |= event.CancelTaskgroup
	case t.Member.traced.construct == event.Sections:
		flags |= event.CancelSections
	default:
		flags |= event.CancelLoop
	}
	e := t.Tasks.Enter(event.Overhead)
	event.Cancel.Raise(e.Task.ID(), flags, e.ReturnAddress, 0, 0, 0)
	e.Leave()
}

// TraceFlush follows a flush.
func (t *Thread) TraceFlush() {
	e := t.Tasks.Enter(event.Overhead)
	event.Flush.Raise(sys.Address(&t.traced.data), e.ReturnAddress, 0, 0, 0, 0)
	e.Leave()
}

// TraceError tells of an error directive.
//
//go:noinline
func (t *Thread) TraceError(fatal bool, message string) {
	severity := uintptr(event.Warning)
	if fatal {
		severity = event.Fatal
	}
	var terminated text.Buffer
	terminated.Add(message, "\x00") // Fortran's is not
	e := t.Tasks.Enter(event.Overhead)
	event.Error.Raise(severity, sys.Address(&terminated.Bytes()[0]), uintptr(len(message)), e.ReturnAddress, 0, 0)
	e.Leave()
	terminated.Free()
}
