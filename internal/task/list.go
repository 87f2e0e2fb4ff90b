package task

import (
	"sync/atomic"

	"weft/internal/lock"
	"weft/internal/wait"
)

// A list holds the ready tasks that no deque can: those with a priority, those that an event made ready, and those
// that found their deque full. It is in falling order of priority, and is searched, so no task hides another.
type list struct {
	length      atomic.Int64
	pushes      atomic.Uint64
	lock        lock.Lock
	first, last *Task
}

func (l *list) push(waiter *wait.Waiter, t *Task) {
	l.lock.Acquire(waiter)
	at := &l.first
	if l.last != nil && l.last.Priority >= t.Priority {
		at = &l.last.queued
	}
	for *at != nil && (*at).Priority >= t.Priority {
		at = &(*at).queued
	}
	if t.queued, *at = *at, t; t.queued == nil {
		l.last = t
	}
	l.pushes.Add(1)
	l.length.Add(1)
	l.lock.Release()
}

// take finds the first task of the phase that descends from within, where that is given.
func (l *list) take(waiter *wait.Waiter, phase uint64, within *Task) *Task {
	l.lock.Acquire(waiter)
	var before *Task
	at := &l.first
	for *at != nil && ((*at).phase != phase || within != nil && !(*at).descendsFrom(within)) {
		before, at = *at, &(*at).queued
	}
	t := *at
	if t != nil {
		if *at = t.queued; t == l.last {
			l.last = before
		}
		l.length.Add(-1)
	}
	l.lock.Release()
	return t
}
