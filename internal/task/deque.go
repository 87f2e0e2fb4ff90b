package task

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A deque holds one member's ready tasks, after Chase and Lev. The owner pushes and pops at bottom, and thieves
// take from top. Both indices only ever name a slot modulo the ring's size, and top never falls.
//
// The owner and a thief race only for the last task. The owner lowers bottom and then reads top, with a full fence
// between; a thief reads top and then bottom. So at least one sees the other, and they settle it on top.
//
// A thief may still be in a barrier that the owner has left. It must not take the tasks that come after that barrier,
// so the deque carries the phase of its tasks. It is empty whenever the phase changes.
type deque struct {
	_ sys.Pad
	// Written by the owner.
	bottom atomic.Uint64
	phase  atomic.Uint64
	ring   *[ringSize]atomic.Pointer[Task] // allocated before the first phase is set
	seen   uint64                          // top at the owner's last look, which saves it a cache miss after each theft
	_      sys.Pad
	// Written by thieves.
	top atomic.Uint64
	_   sys.Pad
}

const ringSize = 2048

// holds reports to the owner whether there are at least n tasks.
func (d *deque) holds(n int64) bool {
	bottom := d.bottom.Load()
	if int64(bottom-d.seen) < n {
		return false
	}
	d.seen = d.top.Load()
	return int64(bottom-d.seen) >= n
}

func (d *deque) open(phase uint64) {
	if d.ring == nil {
		d.ring = sys.New[[ringSize]atomic.Pointer[Task]]()
	}
	sys.StoreRelease64(&d.phase, phase)
}

// push reports false if the ring is full.
func (d *deque) push(t *Task) bool {
	if d.holds(ringSize) {
		return false
	}
	bottom := d.bottom.Load()
	sys.StoreReleasePointer(&d.ring[bottom%ringSize], t)
	sys.StoreRelease64(&d.bottom, bottom+1) // pairs with steal's load of bottom
	return true
}

// pop takes the newest task, unless within is given and the task does not descend from it. No older task does then:
// what a thread pushes while a task is on its stack descends from that task.
func (d *deque) pop(within *Task) *Task {
	last := d.bottom.Load() - 1
	if int64(last-d.top.Load()) < 0 {
		return nil
	}
	t := d.ring[last%ringSize].Load()
	if within != nil && t.parent.Load() != within && !t.descendsFrom(within) {
		return nil
	}
	d.bottom.Store(last) // the full fence
	top := d.top.Load()
	if int64(last-top) > 0 {
		return t
	}
	if last != top || !d.top.CompareAndSwap(top, top+1) {
		t = nil
	}
	sys.StoreRelease64(&d.bottom, last+1)
	return t
}

// steal takes the oldest task, if it is of the given phase and descends from within, where that is given.
// The task may end while it is looked at, but then top has moved and the look is thrown away.
func (d *deque) steal(phase uint64, within *Task) *Task {
	for {
		top := d.top.Load()
		if int64(d.bottom.Load()-top) <= 0 || d.phase.Load() != phase {
			return nil
		}
		t := d.ring[top%ringSize].Load()
		if within != nil && !t.descendsFrom(within) {
			if d.top.Load() == top {
				return nil
			}
		} else if d.top.CompareAndSwap(top, top+1) {
			return t
		}
	}
}
