package lock

import (
	"sync/atomic"

	"weft/internal/sys"
	"weft/internal/wait"
)

// A Nest is a nestable lock in eight bytes, which is all that clang and gfortran give it.
type Nest struct {
	Lock
	owner atomic.Uint32 // a task's ID, or 0
}

// Init makes the lock free, whatever its memory held.
func (n *Nest) Init() { *n = Nest{} }

// Acquire takes the lock for a task, or takes it once more. It returns the nesting count.
func (n *Nest) Acquire(w *wait.Waiter, task uint32) int32 {
	if n.owner.Load() == task {
		return n.nest()
	}
	n.Lock.Acquire(w)
	sys.StoreRelease32(&n.owner, task)
	return 1
}

// TryAcquire is Acquire, but returns 0 if another task has the lock.
func (n *Nest) TryAcquire(task uint32) int32 {
	if n.owner.Load() == task {
		return n.nest()
	}
	if !n.Lock.TryAcquire() {
		return 0
	}
	sys.StoreRelease32(&n.owner, task)
	return 1
}

func (n *Nest) nest() int32 {
	word := n.word.Load() + nesting
	sys.StoreRelease32(&n.word, word)
	return int32(word/nesting) + 1
}

// Release undoes one Acquire, and reports whether that freed the lock.
func (n *Nest) Release() bool {
	if word := n.word.Load(); word >= nesting {
		sys.StoreRelease32(&n.word, word-nesting)
		return false
	}
	sys.StoreRelease32(&n.owner, 0)
	n.Lock.Release()
	return true
}
