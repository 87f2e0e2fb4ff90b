// Package lock is OpenMP's simple and nestable locks, which also serve for critical and for the runtime itself.
package lock

import (
	"sync/atomic"

	"weft/internal/sys"
	"weft/internal/wait"
)

// A Lock is four bytes, as gcc's omp_lock_t is, and free when zero.
//
// It barges: whoever finds it free takes it, and waiters poll ever more rarely. So under contention one thread keeps
// the cache line for many entries, where a queue would move it for each. A waiter that has starved sets hungry,
// and the next release then leaves the lock to threads that have slept.
//
// The holder changes the word by a load and a plain store, which may wipe out a flag that a waiter set in between.
// That waiter then wakes by its time limit and sets the flag again: see wait.Bell.
type Lock struct {
	word atomic.Uint32
}

// The bits of the word.
const (
	held     = 1 << iota
	sleepers // the release must wake one, who takes the lock with this bit set for the sake of the others
	hungry
	nesting // the unit of a nestable lock's count, less one
)

const (
	// The most pauses between two polls: about two microseconds (bench: critical, lock).
	longestBackoff = 128
	// Nanoseconds until a waiter is hungry: several time slices, so that a preempted holder does not start a convoy.
	starvation = 20_000_000
)

// Acquire waits for the lock and takes it. The Waiter may be nil.
func (l *Lock) Acquire(w *wait.Waiter) {
	if !l.word.CompareAndSwap(0, held) {
		l.contend(w)
	}
}

func (l *Lock) contend(w *wait.Waiter) {
	spin := w.Spin()
	taken, backoff := uint32(held), 2
	for {
		word := l.word.Load()
		slept := taken&sleepers != 0
		if word&held == 0 && (word&hungry == 0 || slept) {
			if l.word.CompareAndSwap(word, taken|word&sleepers) {
				return
			}
		}
		if !spin.TiredAfter(backoff) {
			backoff = min(2*backoff, longestBackoff)
			continue
		}
		word = l.word.Load()
		marked := word | sleepers
		if spin.Waited() > starvation {
			marked |= hungry
		}
		if (word&held != 0 || word&hungry != 0 && !slept) && l.word.CompareAndSwap(word, marked) {
			spin.SleepOn(&l.word, marked, marked != word)
			taken |= sleepers
		}
	}
}

// TryAcquire takes the lock if it is free.
func (l *Lock) TryAcquire() bool {
	word := l.word.Load()
	return word&held == 0 && l.word.CompareAndSwap(word, word&sleepers|held)
}

// Release frees the lock.
func (l *Lock) Release() {
	if l.word.Load() == held {
		sys.StoreRelease32(&l.word, 0) // pairs with the CompareAndSwap that takes it
	} else {
		l.releaseToSleeper()
	}
}

func (l *Lock) releaseToSleeper() {
	if !l.Held() {
		unsetWhileFree.Warn("a lock that is not set was unset")
	} else if l.word.And(hungry)&sleepers != 0 {
		sys.Wake(&l.word, 1)
	}
}

// Held reports whether any thread holds the lock.
func (l *Lock) Held() bool { return l.word.Load()&held != 0 }

// Init makes the lock free, whatever its memory held.
func (l *Lock) Init() { sys.StoreRelease32(&l.word, 0) }

// Destroy ends the use of a lock, which owns nothing that would need freeing.
func (l *Lock) Destroy() {
	if l.Held() {
		destroyedWhileSet.Warn("a lock that is still set was destroyed")
	}
}

var unsetWhileFree, destroyedWhileSet sys.Once
