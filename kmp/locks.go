package kmp

import (
	"weft/ftn"
	"weft/internal/lock"
	"weft/internal/team"
)

// InitLock is omp_init_lock.
//
//weft:export __kmpc_init_lock
func InitLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock) { ftn.InitLock(t, l) }

// InitLockWithHint is omp_init_lock_with_hint.
//
//weft:export __kmpc_init_lock_with_hint
func InitLockWithHint(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock, hint int32) {
	ftn.InitLockWithHint(t, l, hint)
}

// InitNestLock is omp_init_nest_lock.
//
//weft:export __kmpc_init_nest_lock
func InitNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) { ftn.InitNestLock(t, l) }

// InitNestLockWithHint is omp_init_nest_lock_with_hint.
//
//weft:export __kmpc_init_nest_lock_with_hint
func InitNestLockWithHint(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest, hint int32) {
	ftn.InitNestLockWithHint(t, l, hint)
}

// DestroyLock is omp_destroy_lock.
//
//weft:export __kmpc_destroy_lock
func DestroyLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock) { ftn.DestroyLock(t, l) }

// DestroyNestLock is omp_destroy_nest_lock.
//
//weft:export __kmpc_destroy_nest_lock
func DestroyNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) {
	ftn.DestroyNestLock(t, l)
}

// SetLock is omp_set_lock.
//
//weft:export __kmpc_set_lock
func SetLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock) { ftn.SetLock(t, l) }

// SetNestLock is omp_set_nest_lock.
//
//weft:export __kmpc_set_nest_lock
func SetNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) { ftn.SetNestLock(t, l) }

// UnsetLock is omp_unset_lock.
//
//weft:export __kmpc_unset_lock
func UnsetLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock) { ftn.UnsetLock(t, l) }

// UnsetNestLock is omp_unset_nest_lock.
//
//weft:export __kmpc_unset_nest_lock
func UnsetNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) { ftn.UnsetNestLock(t, l) }

// TestLock is omp_test_lock.
//
//weft:export __kmpc_test_lock
func TestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Lock) bool {
	return ftn.TestLock(t, l)
}

// TestNestLock is omp_test_nest_lock.
//
//weft:export __kmpc_test_nest_lock
func TestNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) int32 {
	return ftn.TestNestLock(t, l)
}
