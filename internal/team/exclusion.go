package team

import (
	"weft/internal/event"
	"weft/internal/lock"
)

// SetLock waits for a simple lock and takes it. The kind and the hint are for a tool.
func (t *Thread) SetLock(kind event.Mutex, l *lock.Lock, hint int32) {
	if event.On() {
		t.traceSet(kind, l, hint)
		return
	}
	l.Acquire(&t.Waiter)
}

// UnsetLock frees it.
func (t *Thread) UnsetLock(kind event.Mutex, l *lock.Lock) {
	l.Release()
	if event.On() {
		t.traceRelease(kind, l)
	}
}

// SetNestLock takes a nestable lock for the current task.
func (t *Thread) SetNestLock(l *lock.Nest) {
	if event.On() {
		t.traceSetNest(l)
		return
	}
	l.Acquire(&t.Waiter, t.Tasks.Current().ID())
}

// TestNestLock is SetNestLock without the wait. It returns the nesting count, or 0.
func (t *Thread) TestNestLock(l *lock.Nest) int32 {
	if event.On() {
		return t.traceTestNest(l)
	}
	return l.TryAcquire(t.Tasks.Current().ID())
}
