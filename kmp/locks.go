package kmp

import (
	"weft/ftn"
	"weft/internal/lock"
	"weft/internal/team"
)

// InitLock is omp_init_lock.
//
//weft:export __kmpc_init_lock __kmpc_init_lock_with_hint
func InitLock(_ *sourceLocation, _ int32, l *lock.Lock) { ftn.InitLock(l) }

// InitNestLock is omp_init_nest_lock.
//
//weft:export __kmpc_init_nest_lock __kmpc_init_nest_lock_with_hint
func InitNestLock(_ *sourceLocation, _ int32, l *lock.Nest) { ftn.InitNestLock(l) }

// DestroyLock is omp_destroy_lock and omp_destroy_nest_lock.
//
//weft:export __kmpc_destroy_lock __kmpc_destroy_nest_lock
func DestroyLock(_ *sourceLocation, _ int32, l *lock.Lock) { ftn.DestroyLock(l) }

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
func UnsetLock(_ *sourceLocation, _ int32, l *lock.Lock) { ftn.UnsetLock(l) }

// UnsetNestLock is omp_unset_nest_lock.
//
//weft:export __kmpc_unset_nest_lock
func UnsetNestLock(_ *sourceLocation, _ int32, l *lock.Nest) { ftn.UnsetNestLock(l) }

// TestLock is omp_test_lock.
//
//weft:export __kmpc_test_lock
func TestLock(_ *sourceLocation, _ int32, l *lock.Lock) bool { return ftn.TestLock(l) }

// TestNestLock is omp_test_nest_lock.
//
//weft:export __kmpc_test_nest_lock
func TestNestLock(t *team.Thread, _ *sourceLocation, _ int32, l *lock.Nest) int32 {
	return ftn.TestNestLock(t, l)
}
