package kmp

import (
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/sys"
	"weft/internal/team"
)

// Barrier is a barrier, and reports whether the region is cancelled.
//
//weft:export __kmpc_barrier __kmpc_cancel_barrier
func Barrier(t *team.Thread, location *sourceLocation) bool {
	if event.On() {
		return t.TraceBarrier(location.barrier())
	}
	return t.Barrier()
}

// BarrierMaster is a barrier that holds all but the primary thread, to which it reports true.
//
//weft:export __kmpc_barrier_master
func BarrierMaster(t *team.Thread) bool { return t.Gather(0, 0) }

// EndBarrierMaster lets the others go.
//
//weft:export __kmpc_end_barrier_master
func EndBarrierMaster(t *team.Thread) { t.Release() }

// BarrierMasterNowait is a barrier, and reports true to the primary thread.
//
//weft:export __kmpc_barrier_master_nowait
func BarrierMasterNowait(t *team.Thread) bool {
	t.Synchronize(event.ImplementationBarrier)
	return t.Num == 0
}

// Master reports whether the thread runs a master region.
//
//weft:export __kmpc_master
func Master(t *team.Thread) bool { return Masked(t, nil, 0, 0) }

// Masked reports whether the thread runs a masked region.
//
//weft:export __kmpc_masked
func Masked(t *team.Thread, _ *sourceLocation, _, filter int32) bool {
	if event.On() && t.Num == filter {
		t.TraceMasked(event.Begin)
	}
	return t.Num == filter
}

// EndMasked ends either.
//
//weft:export __kmpc_end_master __kmpc_end_masked
func EndMasked(t *team.Thread) {
	if event.On() {
		t.TraceMasked(event.End)
	}
}

// Single reports whether the thread runs a single region.
//
//weft:export __kmpc_single
func Single(t *team.Thread) bool { return t.Single() }

// EndSingle ends it.
//
//weft:export __kmpc_end_single
func EndSingle(t *team.Thread) {
	if event.On() {
		t.TraceWorkEnd()
	}
}

// Copyprivate copies the data of the thread that ran a single region to the others, by assign(to, from).
//
//weft:export __kmpc_copyprivate
func Copyprivate(t *team.Thread, _ *sourceLocation, _ int32, _, data, assign uintptr, ran int32) {
	if source := t.Broadcast(data, ran != 0); ran == 0 && source != 0 {
		sys.Call(assign, data, source, 0, 0)
	}
	t.Synchronize(event.WorkshareBarrier)
}

// CopyprivateLight gives every thread the address that one of them passes, and leaves the rest to the caller.
//
//weft:export __kmpc_copyprivate_light
func CopyprivateLight(t *team.Thread, _ *sourceLocation, _ int32, data uintptr) uintptr {
	return t.Broadcast(data, data != 0)
}

// Critical begins a critical region. The compiler gives each name zeroed memory, which is the lock.
//
//weft:export __kmpc_critical
func Critical(t *team.Thread, _ *sourceLocation, _ int32, name *lock.Lock) {
	t.SetLock(event.Critical, name, 0)
}

// CriticalWithHint does too.
//
//weft:export __kmpc_critical_with_hint
func CriticalWithHint(t *team.Thread, _ *sourceLocation, _ int32, name *lock.Lock, hint int32) {
	t.SetLock(event.Critical, name, hint)
}

// EndCritical ends it.
//
//weft:export __kmpc_end_critical
func EndCritical(t *team.Thread, _ *sourceLocation, _ int32, name *lock.Lock) {
	t.UnsetLock(event.Critical, name)
}
