//go:build direct

package ompt

import (
	"unsafe"

	"weft/internal/event"
)

type named struct {
	value uint32
	name  string
}

// The first of each list is where an enumeration starts.
var (
	states = [...]named{
		{uint32(event.Undefined), ""},
		{uint32(event.WorkSerial), "ompt_state_work_serial\x00"},
		{uint32(event.WorkParallel), "ompt_state_work_parallel\x00"},
		{uint32(event.WorkReduction), "ompt_state_work_reduction\x00"},
		{uint32(event.WaitParallelBarrier), "ompt_state_wait_barrier_implicit_parallel\x00"},
		{uint32(event.WaitWorkshareBarrier), "ompt_state_wait_barrier_implicit_workshare\x00"},
		{uint32(event.WaitExplicitBarrier), "ompt_state_wait_barrier_explicit\x00"},
		{uint32(event.WaitImplementationBarrier), "ompt_state_wait_barrier_implementation\x00"},
		{uint32(event.WaitTeamsBarrier), "ompt_state_wait_barrier_teams\x00"},
		{uint32(event.WaitTaskwait), "ompt_state_wait_taskwait\x00"},
		{uint32(event.WaitTaskgroup), "ompt_state_wait_taskgroup\x00"},
		{uint32(event.WaitLock), "ompt_state_wait_lock\x00"},
		{uint32(event.WaitCritical), "ompt_state_wait_critical\x00"},
		{uint32(event.WaitAtomic), "ompt_state_wait_atomic\x00"},
		{uint32(event.WaitOrdered), "ompt_state_wait_ordered\x00"},
		{uint32(event.Idle), "ompt_state_idle\x00"},
		{uint32(event.Overhead), "ompt_state_overhead\x00"},
	}
	implementations = [...]named{{0, ""}, {event.Barging, "barging\x00"}, {event.Turns, "turns\x00"}}
)

func enumerate(list []named, current uint32, next *uint32, name **byte) bool {
	for i := 1; i < len(list); i++ {
		if list[i-1].value == current {
			give(next, list[i].value)
			give(name, unsafe.StringData(list[i].name))
			return true
		}
	}
	return false
}

// EnumerateStates is ompt_enumerate_states.
//
//weft:export weft_tool_enumerate_states
func EnumerateStates(current uint32, next *uint32, name **byte) bool {
	return enumerate(states[:], current, next, name)
}

// EnumerateMutexImpls is ompt_enumerate_mutex_impls.
//
//weft:export weft_tool_enumerate_mutex_impls
func EnumerateMutexImpls(current uint32, next *uint32, name **byte) bool {
	return enumerate(implementations[:], current, next, name)
}
