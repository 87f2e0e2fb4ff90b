package ftn

import (
	"weft/internal/lock"
	"weft/internal/team"
)

// InitLock makes a simple lock. One kind serves every hint.
//
//weft:export omp_init_lock omp_init_lock_with_hint
func InitLock(l *lock.Lock) { l.Init() }

// InitNestLock makes a nestable lock.
//
//weft:export omp_init_nest_lock omp_init_nest_lock_with_hint
func InitNestLock(l *lock.Nest) { l.Init() }

// DestroyLock ends the use of a lock of either kind.
//
//weft:export omp_destroy_lock omp_destroy_nest_lock
func DestroyLock(l *lock.Lock) { l.Destroy() }

// SetLock waits for a lock and takes it.
//
//weft:export omp_set_lock
func SetLock(t *team.Thread, l *lock.Lock) { t.SetLock(l) }

// SetNestLock takes a lock, or takes it once more.
//
//weft:export omp_set_nest_lock
func SetNestLock(t *team.Thread, l *lock.Nest) { t.SetNestLock(l) }

// UnsetLock frees a lock.
//
//weft:export omp_unset_lock
func UnsetLock(l *lock.Lock) { l.Release() }

// UnsetNestLock undoes one SetNestLock.
//
//weft:export omp_unset_nest_lock
func UnsetNestLock(l *lock.Nest) { l.Release() }

// TestLock takes a lock if it is free, and reports whether it was.
//
//weft:export omp_test_lock
func TestLock(l *lock.Lock) bool { return l.TryAcquire() }

// TestNestLock takes a lock unless another task has it, and returns the nesting count or 0.
//
//weft:export omp_test_nest_lock
func TestNestLock(t *team.Thread, l *lock.Nest) int32 { return t.TestNestLock(l) }
