package gomp

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/team"
)

// Barrier is a barrier, and reports whether the region is cancelled.
//
//weft:export GOMP_barrier GOMP_barrier_cancel
func Barrier(t *team.Thread) bool {
	if event.On() {
		return t.TraceUnknownBarrier()
	}
	return t.Barrier()
}

// SingleStart reports whether the thread runs a single region.
//
//weft:export GOMP_single_start
func SingleStart(t *team.Thread) bool { return t.Single() }

// SingleCopyStart is null for the thread that runs a single region with copyprivate. The others get its data.
//
//weft:export GOMP_single_copy_start
func SingleCopyStart(t *team.Thread) uintptr {
	if t.Single() {
		return 0
	}
	return t.Broadcast(0, false)
}

// SingleCopyEnd gives them that data.
//
//weft:export GOMP_single_copy_end
func SingleCopyEnd(t *team.Thread, data uintptr) { t.Broadcast(data, true) }

var unnamed lock.Alone

// CriticalStart begins a critical region without a name.
//
//weft:export GOMP_critical_start
func CriticalStart(t *team.Thread) { CriticalNameStart(t, &unnamed.Lock) }

// CriticalEnd ends it.
//
//weft:export GOMP_critical_end
func CriticalEnd(t *team.Thread) { CriticalNameEnd(t, &unnamed.Lock) }

// CriticalNameStart begins a critical region. The compiler gives each name a zeroed word, which is the lock.
//
//weft:export GOMP_critical_name_start
func CriticalNameStart(t *team.Thread, name *lock.Lock) { t.SetLock(event.Critical, name, 0) }

// CriticalNameEnd ends it.
//
//weft:export GOMP_critical_name_end
func CriticalNameEnd(t *team.Thread, name *lock.Lock) { t.UnsetLock(event.Critical, name) }

// AtomicStart begins an atomic update that the CPU has no instruction for, or the combining of several reductions.
//
//weft:export GOMP_atomic_start
func AtomicStart(t *team.Thread) { t.SetLock(event.Atomic, &lock.Atomic.Lock, 0) }

// AtomicEnd ends it.
//
//weft:export GOMP_atomic_end
func AtomicEnd(t *team.Thread) { t.UnsetLock(event.Atomic, &lock.Atomic.Lock) }
