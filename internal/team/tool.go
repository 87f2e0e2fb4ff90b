package team

import (
	"runtime"
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/sys"
	"weft/internal/task"
)

// This file tells a tool of threads, regions and implicit tasks.
//
// Without a tool, workers do not learn when a region has ended. With one they must, to end its barrier and their
// implicit tasks. So word of the join travels down the tree, but the primary thread does not wait for it to arrive.

// tracedThread is a Thread's part.
type tracedThread struct {
	data    event.Data
	retired bool    // a root that counts in leaving
	known   bool    // the tool has heard of it
	member  *Member // the innermost that the tool has heard of. Inquiries start here, so it is set last.
	lastID  atomic.Uint64

	programInvokes bool       // the body of the region that it opens next
	opening        event.Fork // of the region that it last opened
}

// tracedRegion is a Team's part.
type tracedRegion struct {
	_    sys.Pad
	data event.Data
	// Used by the primary thread only.
	entry event.Entry
	flags uintptr
	_     sys.Pad
	// Written only when they change.
	encountering  *Member
	returnAddress uintptr
	_             sys.Pad
	note          uintptr // see event.Fork
	_             sys.Pad
}

// tracedMember is a Member's part.
type tracedMember struct {
	before *Member // what tracedThread.member returns to
	joins  uint64  // its circle's count, before this region's
	index  uintptr
	tracedWork
}

func (t *Thread) traceThread(kind uintptr) {
	t.traced.known = true
	event.ThreadBegin.Raise(kind, sys.Address(&t.traced.data), 0, 0, 0, 0)
}

//go:noinline
func (t *Thread) traceThreadEnd() {
	if t.traced.known {
		event.ThreadEnd.Raise(sys.Address(&t.traced.data), 0, 0, 0, 0, 0)
	}
	if t.traced.retired {
		leaving.Add(-1)
	}
}

//go:noinline
func (t *Thread) traceRoot() {
	t.traceThread(event.InitialThread)
	t.traceImplicit()
}

// ProgramInvokes says that the caller runs the primary thread's part of the next region by itself.
func (t *Thread) ProgramInvokes() { t.traced.programInvokes = true }

// Archer takes a league's initial tasks for strangers to the encountering task. These two addresses order them.
func (r *tracedRegion) forkOrder() uintptr { return sys.Address(&r.data) }
func (r *tracedRegion) joinOrder() uintptr { return sys.Address(&r.flags) }

func (r *tracedRegion) open(encountering *Member, returnAddress uintptr, data event.Data) {
	if r.data = data; r.encountering != encountering || r.returnAddress != returnAddress {
		r.encountering, r.returnAddress = encountering, returnAddress
	}
}

//go:noinline
func (t *Thread) traceFork(team *Team, b *Body) {
	r, requested, caller := &team.traced, team.wanted, t.Caller
	r.entry, r.flags = t.Tasks.Enter(event.Overhead), event.Team|event.InvokedByRuntime
	switch {
	case team.league > 0:
		requested, r.flags = team.league, event.League|event.InvokedByRuntime
		event.ThreadSanitizer.Release(r.forkOrder())
	case b == nil || t.traced.programInvokes:
		r.flags = event.Team | event.InvokedByProgram
		r.entry.Task.Calls(&t.Caller)
	}
	if t.traced.programInvokes, t.traced.opening = false, (event.Fork{Note: &r.note}); b != nil {
		t.traced.opening.Body = b.fn
	}
	r.open(t.traced.member, t.ReturnAddress, 0)
	task := r.entry.Task
	event.ParallelBegin.Raise(task.ID(), sys.Address(&task.Frame), sys.Address(&r.data), uintptr(requested), r.flags, r.returnAddress)
	t.Caller = caller // the callback may have entered the runtime
}

func (team *Team) initial() bool { return team.group == &team.own }

// inLeague reports whether an initial team is one of a teams construct's that runs on a team of threads.
func (team *Team) inLeague() bool { return team.parent != nil && team.parent.team.league > 0 }

// traceImplicit follows the beginning of an implicit or initial task.
//
//go:noinline
func (t *Thread) traceImplicit() {
	m, team := t.Member, t.team
	if !t.traced.known {
		if m.num == 0 {
			return // traceRoot follows, once the thread can be found
		}
		t.traceThread(event.WorkerThread)
	}
	r, size := &team.traced, uintptr(team.size)
	flags, state := uint32(event.Implicit), event.WorkParallel
	m.traced.index, m.traced.tracedWork = uintptr(m.num), tracedWork{}
	if team.initial() {
		flags, state = event.Initial, event.WorkSerial
		size, m.traced.index = uintptr(team.own.numTeams), uintptr(team.own.teamNum)
		if team.inLeague() {
			league := &team.parent.team.traced
			r.open(league.encountering, league.returnAddress, league.data) // a copy, since tools write to it
			event.ThreadSanitizer.Acquire(league.forkOrder())
		} else if r.open(t.traced.member, 0, 0); size == 1 {
			m.traced.index = 1
		}
	}
	task := t.Tasks.TraceImplicit(&t.Caller, &r.data, flags, state)
	switch {
	case team.league > 0:
		return // the tool knows only of the initial tasks that this one runs
	case !team.initial() && m.num == 0 && r.flags&event.InvokedByProgram != 0:
		task.CalledByProgram(&t.Caller)
	}
	if flags == event.Implicit && size == 1 {
		task.Flags |= event.Undeferred
	}
	m.traced.before = t.traced.member
	t.traced.member = m
	event.ImplicitTask.Raise(event.Begin, sys.Address(&r.data), task.ID(), size, m.traced.index, uintptr(flags))
}

func (t *Thread) traceImplicitEnd() {
	m, task := t.Member, t.Tasks.Traced()
	if task.Flags&event.Initial != 0 {
		if m.team.inLeague() {
			event.ThreadSanitizer.Release(m.team.parent.team.traced.joinOrder())
		}
		event.ImplicitTask.Raise(event.End, sys.Address(&m.team.traced.data), task.ID(), 0, m.traced.index, event.Initial)
	} else {
		event.ImplicitTask.Raise(event.End, 0, task.ID(), uintptr(t.Size), m.traced.index, event.Implicit)
	}
	t.traced.member = m.traced.before
}

// traceRun is Run within the implicit task's exit frame.
//
//go:noinline
func (t *Thread) traceRun(b *Body) {
	if t.team.initial() {
		t.traceTeam(b)
		return
	}
	current := t.Tasks.Traced()
	switch b.kind {
	case function:
		current.Call(b.fn, b.args[0], 0, b.args[:0])
	case microtask, longMicrotask:
		numbers, args := [2]int32{t.GlobalNum, t.Num}, b.args[:b.count]
		if b.kind == longMicrotask {
			args = sys.SliceAt[uintptr](b.args[0], int(b.args[1]))
		}
		current.Call(b.fn, sys.Address(&numbers[0]), sys.Address(&numbers[1]), args)
		runtime.KeepAlive(&numbers)
	default:
		// What surrounds the body belongs to the construct, and the task has not entered the runtime for it.
		construct := event.Caller{ReturnAddress: t.team.traced.returnAddress}
		t.Caller = construct
		t.Prepare(b)
		if b.kind == reducing {
			t.Tasks.BeginReducing(sys.At[task.Reductions](b.args[1]))
		}
		current.Call(b.fn, b.args[0], 0, b.args[:0])
		if t.Caller = construct; b.kind == reducing {
			t.Tasks.EndGroup()
		}
	}
}

// traceTeam runs the body of one team of a league. It shows the team's implicit parallel region as a region of one
// thread within the initial task, which is how libomp has it and tools expect it.
func (t *Thread) traceTeam(b *Body) {
	team := t.serialTeam()
	team.context, team.wanted = t.team.context, 1
	team.parent = t.Member
	t.Caller = event.Caller{ReturnAddress: t.team.traced.returnAddress}
	t.Parallel(team, b)
}

// traceArrival begins the barrier that ends a region.
//
//go:noinline
func (t *Thread) traceArrival() {
	m := t.Member
	if t.traced.member != m {
		return
	}
	task := t.Tasks.Traced()
	task.Returned()
	if t.Caller = (event.Caller{}); m.num == 0 || m.traced.construct != 0 { // which spares most workers a cache miss
		t.ReturnAddress = m.team.traced.returnAddress
	}
	t.TraceWorkEnd()
	if m.num > 0 {
		t.ReturnAddress, m.traced.joins = 0, m.up.joins.Load()
	}
	if kind := m.team.lastBarrier(); kind != 0 {
		t.Tasks.BeginWait(kind)
	}
}

func (team *Team) lastBarrier() event.Sync {
	switch {
	case !team.initial():
		return event.ParallelBarrier
	case team.inLeague():
		return event.TeamsBarrier
	}
	return 0
}

// traceDeparture passes on word of the join, and ends the barrier and the implicit task.
// On a worker the team may be in its next region by now.
func (t *Thread) traceDeparture(kind event.Sync, returnAddress uintptr) {
	m := t.Member
	for level := m.levels - 1; level >= 0 && !event.LateJoins(); level-- {
		c := m.circles[level]
		sys.StoreRelease64(&c.joins, c.joins.Load()+1) // pairs with traceWorkerJoin
		c.ring(1, int(m.seats[level]))
	}
	task := t.Tasks.Traced()
	if kind != 0 {
		event.SyncRegionWait.Raise(uintptr(kind), event.End, 0, task.ID(), returnAddress, 0)
		event.SyncRegion.Raise(uintptr(kind), event.End, 0, task.ID(), returnAddress, 0)
	}
	task.State = event.Overhead
	t.traceImplicitEnd()
}

//go:noinline
func (t *Thread) traceWorkerJoin() {
	if m := t.Member; t.traced.member == m {
		if event.LateJoins() {
			m.awaitFork()
			t.traceImplicitEnd()
			return
		}
		running := &m.up.body.running[m.seat-1] // watching both lines lets the CPU fetch them at once
		m.Tasks.Await(func() bool { return running.Load() != 0 || m.up.joins.Load() != m.traced.joins })
		t.traceDeparture(event.ParallelBarrier, 0)
	}
}

// traceJoin is the primary thread's collect.
//
//go:noinline
func (t *Thread) traceJoin() {
	m, team := t.Member, t.team
	if team.league > 0 {
		team.traced.entry.Task.State = event.WaitTeamsBarrier
	}
	t.traceArrival()
	m.collect()
	if t.traced.member == m {
		t.traceDeparture(team.lastBarrier(), team.traced.returnAddress)
	}
}

// traceJoined follows the return to the task that encountered the team's construct.
//
//go:noinline
func (t *Thread) traceJoined(team *Team) {
	if r := &team.traced; !team.initial() {
		if team.league > 0 {
			event.ThreadSanitizer.Acquire(r.joinOrder())
		}
		event.ParallelEnd.Raise(sys.Address(&r.data), r.entry.Task.ID(), r.flags, r.returnAddress, 0, 0)
		r.entry.Task.Resumed()
		r.entry.Leave()
	}
}

// Retire says that one of the runtime's own roots is about to end, which TraceLastEvents then waits for.
func (t *Thread) Retire() {
	if event.On() {
		t.Pause()
		t.traced.retired = true
		leaving.Add(1)
	}
}

// TraceLastEvents comes before the tool is finalized. Unless the calling thread is within a construct, its workers end,
// and the tool hears of their end and of its own.
func TraceLastEvents() {
	t := sys.Self[Thread]()
	outermost := t != nil && t.outer == nil && t.num == 0 && !t.Tasks.InExplicit()
	if outermost {
		t.Pause()
	}
	if t == nil || outermost {
		PauseOrphans()
	}
	if outermost {
		t.TraceWorkEnd()
		t.traceImplicitEnd()
		t.traceThreadEnd()
		t.traced.member = t.Member
	}
}
