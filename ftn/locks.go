package ftn

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/team"
)

// InitLock makes a simple lock.
//
//weft:export omp_init_lock
func InitLock(t *team.Thread, l *lock.Lock) { InitLockWithHint(t, l, 0) }

// InitLockWithHint does too. One kind serves every hint.
//
//weft:export omp_init_lock_with_hint
func InitLockWithHint(t *team.Thread, l *lock.Lock, hint int32) {
	l.Init()
	if event.On() {
		t.TraceInit(event.SimpleLock, l, hint)
	}
}

// InitNestLock makes a nestable lock.
//
//weft:export omp_init_nest_lock
func InitNestLock(t *team.Thread, l *lock.Nest) { InitNestLockWithHint(t, l, 0) }

// InitNestLockWithHint does too.
//
//weft:export omp_init_nest_lock_with_hint
func InitNestLockWithHint(t *team.Thread, l *lock.Nest, hint int32) {
	l.Init()
	if event.On() {
		t.TraceInit(event.NestableLock, &l.Lock, hint)
	}
}

// DestroyLock ends the use of a simple lock.
//
//weft:export omp_destroy_lock
func DestroyLock(t *team.Thread, l *lock.Lock) { destroy(t, event.SimpleLock, l) }

// DestroyNestLock ends the use of a nestable lock.
//
//weft:export omp_destroy_nest_lock
func DestroyNestLock(t *team.Thread, l *lock.Nest) { destroy(t, event.NestableLock, &l.Lock) }

func destroy(t *team.Thread, kind event.Mutex, l *lock.Lock) {
	if event.On() {
		t.TraceDestroy(kind, l)
	}
	l.Destroy()
}

// SetLock waits for a lock and takes it.
//
//weft:export omp_set_lock
func SetLock(t *team.Thread, l *lock.Lock) { t.SetLock(event.SimpleLock, l, 0) }

// SetNestLock takes a lock, or takes it once more.
//
//weft:export omp_set_nest_lock
func SetNestLock(t *team.Thread, l *lock.Nest) { t.SetNestLock(l) }

// UnsetLock frees a lock.
//
//weft:export omp_unset_lock
func UnsetLock(t *team.Thread, l *lock.Lock) { t.UnsetLock(event.SimpleLock, l) }

// UnsetNestLock undoes one SetNestLock.
//
//weft:export omp_unset_nest_lock
func UnsetNestLock(t *team.Thread, l *lock.Nest) {
	if freed := l.Release(); event.On() {
		t.TraceUnsetNest(l, freed)
	}
}

// TestLock takes a lock if it is free, and reports whether it was.
//
//weft:export omp_test_lock
func TestLock(t *team.Thread, l *lock.Lock) bool {
	if event.On() {
		return t.TraceTest(l)
	}
	return l.TryAcquire()
}

// TestNestLock takes a lock unless another task has it, and returns the nesting count or 0.
//
//weft:export omp_test_nest_lock
func TestNestLock(t *team.Thread, l *lock.Nest) int32 { return t.TestNestLock(l) }
