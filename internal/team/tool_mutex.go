package team

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/sys"
)

// This file tells a tool of mutual exclusion. A lock's wait identifier is its address.

// TraceInit follows the making of a lock.
//
//go:noinline
func (t *Thread) TraceInit(kind event.Mutex, l *lock.Lock, hint int32) {
	e := t.Tasks.Enter(event.Overhead)
	event.LockInit.Raise(uintptr(kind), uintptr(hint), event.Barging, sys.Address(l), e.ReturnAddress, 0)
	e.Leave()
}

// TraceDestroy comes before the end of its use.
//
//go:noinline
func (t *Thread) TraceDestroy(kind event.Mutex, l *lock.Lock) {
	t.reportMutex(event.LockDestroy, uintptr(kind), sys.Address(l))
}

func (t *Thread) reportMutex(what event.Event, kind, id uintptr) {
	e := t.Tasks.Enter(event.Overhead)
	what.Raise(kind, id, e.ReturnAddress, 0, 0, 0)
	e.Leave()
}

// traceAcquire brackets acquire, which returns the nesting count, or 0 if a test has failed.
func (t *Thread) traceAcquire(kind event.Mutex, hint int32, implementation, id uintptr, acquire func() int32) int32 {
	e := t.Tasks.Enter(event.Overhead)
	event.MutexAcquire.Raise(uintptr(kind), uintptr(hint), implementation, id, e.ReturnAddress, 0)
	e.Task.WaitID, e.Task.State = id, kind.State()
	count := acquire()
	e.Task.State = event.Overhead
	if count == 1 {
		event.MutexAcquired.Raise(uintptr(kind), id, e.ReturnAddress, 0, 0, 0)
	} else if count > 1 {
		event.NestLock.Raise(event.Begin, id, e.ReturnAddress, 0, 0, 0)
	}
	e.Leave()
	return count
}

// traceSet is SetLock, for a lock, a critical region or an atomic one.
//
//go:noinline
func (t *Thread) traceSet(kind event.Mutex, l *lock.Lock, hint int32) {
	t.traceAcquire(kind, hint, event.Barging, sys.Address(l), func() int32 {
		l.Acquire(&t.Waiter)
		return 1
	})
}

// TraceTest is TryAcquire.
//
//go:noinline
func (t *Thread) TraceTest(l *lock.Lock) bool {
	return t.traceAcquire(event.TestedLock, 0, event.Barging, sys.Address(l), func() int32 {
		if l.TryAcquire() {
			return 1
		}
		return 0
	}) != 0
}

// traceSetNest is SetNestLock.
//
//go:noinline
func (t *Thread) traceSetNest(l *lock.Nest) {
	t.traceAcquire(event.NestableLock, 0, event.Barging, sys.Address(l), func() int32 {
		return l.Acquire(&t.Waiter, t.Tasks.Current().ID())
	})
}

// traceTestNest is TestNestLock.
//
//go:noinline
func (t *Thread) traceTestNest(l *lock.Nest) int32 {
	return t.traceAcquire(event.TestedNestableLock, 0, event.Barging, sys.Address(l), func() int32 { return l.TryAcquire(t.Tasks.Current().ID()) })
}

// traceRelease follows the release of a lock, a critical region or an atomic one.
//
//go:noinline
func (t *Thread) traceRelease(kind event.Mutex, l *lock.Lock) {
	t.reportMutex(event.MutexReleased, uintptr(kind), sys.Address(l))
}

// TraceUnsetNest follows one release of a nestable lock.
//
//go:noinline
func (t *Thread) TraceUnsetNest(l *lock.Nest, freed bool) {
	if freed {
		t.traceRelease(event.NestableLock, &l.Lock)
	} else {
		t.reportMutex(event.NestLock, event.End, sys.Address(l))
	}
}

// orderedID serves all of a team's loops.
func (t *Thread) orderedID() uintptr { return sys.Address(&t.team.loops) }

// traceOrdered is Loop.BeginOrdered.
//
//go:noinline
func (t *Thread) traceOrdered() {
	t.traceAcquire(event.Ordered, 0, event.Turns, t.orderedID(), func() int32 {
		t.Loop.BeginOrdered()
		return 1
	})
}

// traceOrderedEnd follows Loop.EndOrdered.
//
//go:noinline
func (t *Thread) traceOrderedEnd() {
	t.reportMutex(event.MutexReleased, uintptr(event.Ordered), t.orderedID())
}
