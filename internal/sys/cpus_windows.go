package sys

// #include <windows.h>
import "C"

import (
	"math/bits"
	"runtime"
	"sync/atomic"
	"unsafe"
)

// Windows divides the CPUs into processor groups of at most 64. A CPU's number here is 64 times its group's plus its
// own, so that each word of a CPUMask is one group.

// groupAffinity is GROUP_AFFINITY.
type groupAffinity struct {
	mask  uint64
	group uint16
	_     [3]uint16
}

func (a *groupAffinity) addTo(mask *CPUMask) {
	if int(a.group) < len(mask) {
		mask[a.group] |= a.mask
	}
}

// CPU is the number of the CPU that the thread was on a moment ago.
func CPU() uint32 {
	var at C.PROCESSOR_NUMBER
	Call(uintptr(C.GetCurrentProcessorNumberEx), Address(&at), 0, 0, 0)
	runtime.KeepAlive(&at)
	return 64*uint32(at.Group) + uint32(at.Number)
}

// ThreadCPUs reads the CPUs that the calling thread may run on, and reports whether it could.
func ThreadCPUs(mask *CPUMask) bool {
	var own groupAffinity
	ok := succeeded(CallKeepingErrno(uintptr(C.GetThreadGroupAffinity), thisThread, Address(&own), 0, 0))
	clear(mask[:])
	own.addTo(mask)
	return ok
}

// ProcessCPUs is ThreadCPUs for the process. Its mask can narrow only one group, and if that does not,
// the process may use every group.
func ProcessCPUs(mask *CPUMask) bool {
	var process, system uint64 // both are zero if its threads are in several groups
	ok := succeeded(CallKeepingErrno(uintptr(C.GetProcessAffinityMask), thisProcess, Address(&process), Address(&system), 0))
	runtime.KeepAlive(&system)
	clear(mask[:])
	if process == system {
		AddActiveCPUs(mask)
	} else {
		(&groupAffinity{mask: process, group: uint16(CPU() / 64)}).addTo(mask)
	}
	return ok
}

// SetThreadCPUs confines the calling thread, and returns 0 or the system's number for the error.
// A thread can be confined only within one group: its own if the mask has a part in that, or else the next in turn.
func SetThreadCPUs(mask *CPUMask) (failure int32) {
	group := int(CPU() / 64)
	if group >= len(mask) || mask[group] == 0 {
		group = groupInTurn(mask, 0, confined.Add(1)-1)
	}
	saved := lastError()
	if !confine(thisThread, mask, group) {
		failure = int32(lastError())
	}
	setLastError(saved)
	return failure
}

var confined, spread atomic.Uint32 // turns that have been taken

func confine(thread uintptr, mask *CPUMask, group int) bool {
	to := groupAffinity{mask: mask[group], group: uint16(group)}
	result := Call(uintptr(C.SetThreadGroupAffinity), thread, Address(&to), 0, 0)
	runtime.KeepAlive(&to)
	return succeeded(result)
}

// groupInTurn gives each group as many turns as the mask has CPUs in it, from a first group on.
func groupInTurn(mask *CPUMask, first int, turn uint32) int {
	count := 0
	for _, word := range mask {
		count += bits.OnesCount64(word)
	}
	group := first
	for left := int(turn) % max(count, 1); count > 0; group = (group + 1) % len(mask) {
		if left -= bits.OnesCount64(mask[group]); left < 0 {
			break
		}
	}
	return group
}

// spreadOverGroups gives a new worker a group, since before Windows 11 all threads would stay in their creator's.
// The creator's group fills first.
func spreadOverGroups(thread uintptr) {
	var mask, own CPUMask
	if ProcessCPUs(&mask) && ThreadCPUs(&own) && uint16(CallKeepingErrno(uintptr(C.GetActiveProcessorGroupCount), 0, 0, 0, 0)) > 1 {
		saved := lastError()
		confine(thread, &mask, groupInTurn(&mask, groupInTurn(&own, 0, 0), spread.Add(1)))
		setLastError(saved)
	}
}

// CPUsAtLoad is empty, since no other runtime pins a thread while it is loaded here.
func CPUsAtLoad() *CPUMask { return &noCPUs }

var noCPUs CPUMask

// OtherRuntimeLoaded reports whether another OpenMP runtime may have narrowed the mask since CPUsAtLoad.
func OtherRuntimeLoaded() bool { return false }

// A Relation is something that CPUs share.
type Relation uint32

// The values of LOGICAL_PROCESSOR_RELATIONSHIP.
const (
	SameCore Relation = iota
	SameNode
	SameCache
	SamePackage
)

// AddActiveCPUs adds all the CPUs that the system runs.
func AddActiveCPUs(mask *CPUMask) {
	for r := range processorRecords {
		if r.relation == SameCore {
			r.addTo(mask)
		}
	}
}

// RelatedCPUs reads the CPUs that share something with one CPU: of caches, the last level. There are none if the
// system does not tell.
func RelatedCPUs(relation Relation, cpu int, related *CPUMask) {
	clear(related[:])
	var level uint8
	for r := range processorRecords {
		if r.relation != relation || relation == SameCache && r.cacheLevel < level {
			continue
		}
		var mask CPUMask
		if r.addTo(&mask); mask[cpu/64]>>(cpu%64)&1 != 0 {
			*related, level = mask, r.cacheLevel
		}
	}
}

// processorRecord is the start of SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX.
type processorRecord struct {
	relation   Relation
	size       uint32
	cacheLevel uint8
}

func (r *processorRecord) addTo(mask *CPUMask) {
	groups := Address(r) + 32
	if r.relation == SameCache {
		groups += 8
	}
	count := max(*At[uint16](groups - 2), 1) // older versions leave it zero for nodes and caches
	for _, a := range SliceAt[groupAffinity](groups, int(count)) {
		a.addTo(mask)
	}
}

// processors is the system's records, which are read once.
var processors atomic.Pointer[[]byte]

func processorRecords(yield func(*processorRecord) bool) {
	if processors.Load() == nil {
		if read := readProcessors(); !processors.CompareAndSwap(nil, read) {
			FreeSlice(*read)
			Free(read)
		}
	}
	for rest := *processors.Load(); len(rest) > 0; {
		r := (*processorRecord)(unsafe.Pointer(&rest[0]))
		if !yield(r) {
			return
		}
		rest = rest[r.size:]
	}
}

func readProcessors() *[]byte {
	records := New[[]byte]()
	for size := uint32(1); int(size) > len(*records); {
		*records = Grow(*records, int(size))
		size = uint32(len(*records))
		if succeeded(CallKeepingErrno(uintptr(C.GetLogicalProcessorInformationEx), C.RelationAll, Address(&(*records)[0]), Address(&size), 0)) {
			*records = (*records)[:size]
			return records
		}
		runtime.KeepAlive(&size)
	}
	*records = (*records)[:0]
	return records
}
