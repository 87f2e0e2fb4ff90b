package team

import "weft/internal/lock"

// SetLock waits for a simple lock and takes it.
func (t *Thread) SetLock(l *lock.Lock) { l.Acquire(&t.Waiter) }

// SetNestLock takes a nestable lock for the current task.
func (t *Thread) SetNestLock(l *lock.Nest) { l.Acquire(&t.Waiter, t.Tasks.Current().ID()) }

// TestNestLock is SetNestLock without the wait. It returns the nesting count, or 0.
func (t *Thread) TestNestLock(l *lock.Nest) int32 { return l.TryAcquire(t.Tasks.Current().ID()) }
