package gomp

import (
	"sync/atomic"
	"unsafe"

	"weft/internal/device"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// gcc's target constructs all run on the host, where mapping data takes nothing.

// What gcc passes for a construct without a device clause, and for one that must run on the host.
const defaultDevice, hostDevice = -1, -2

// targetNowait is a flag of a target construct.
const targetNowait = 1

var (
	// images counts the program's code for devices.
	images       atomic.Int32
	imagesUnused sys.Once
)

// OffloadRegister takes note of a library's code for one kind of device.
//
//weft:export GOMP_offload_register GOMP_offload_register_ver
func OffloadRegister() { images.Add(1) }

// OffloadUnregister undoes that as the library is unloaded.
//
//weft:export GOMP_offload_unregister GOMP_offload_unregister_ver
func OffloadUnregister() { images.Add(-1) }

// TargetMapIndirectPtr is the address on this device of a function of the host's.
//
//weft:export GOMP_target_map_indirect_ptr
func TargetMapIndirectPtr(fn uintptr) uintptr { return fn }

// TargetData begins a target data region, or is gcc 4.9's target update. Every construct checks its device here.
//
//weft:export GOMP_target_data GOMP_target_data_ext GOMP_target_update
func TargetData(t *team.Thread, number int32) {
	switch number {
	case hostDevice:
		return
	case defaultDevice:
		number = device.Default
	}
	device.Fallback(device.Resolve(t.ICV(), number))
	if images.Load() > 0 && settings.Global.TargetOffload != settings.OffloadDisabled {
		imagesUnused.Warn("this program has gcc's code for a GPU, which Weft cannot use, so its target regions run on the host; ",
			"OMP_TARGET_OFFLOAD=disabled does the same without this message")
	}
}

// TargetEndData ends a target data region.
//
//weft:export GOMP_target_end_data
func TargetEndData() {}

// TargetUpdateExt is target update, target enter data or target exit data.
//
//weft:export GOMP_target_update_ext GOMP_target_enter_exit_data
func TargetUpdateExt(t *team.Thread, number int32, _, _, _, _ uintptr, flags uint32, depend uintptr) {
	TargetData(t, number)
	if depend != 0 {
		taskwaitDepend(t, depend, flags&targetNowait != 0)
	}
}

// Interop is the interop construct. The host has no foreign runtime, so every object is omp_interop_none.
//
//weft:export GOMP_interop
func Interop(t *team.Thread, number, count int32, objects **uintptr, _, _, _, _ uintptr,
	more *struct{ destroyCount, destroyed, flags, depend uintptr }) {
	if more.depend != 0 {
		taskwaitDepend(t, more.depend, more.flags&targetNowait != 0)
	}
	if count > 0 { // unlike the other constructs, this passes the program's own device number
		device.Fallback(device.Resolve(t.ICV(), number))
	}
	for _, object := range unsafe.Slice(objects, count) {
		*object = 0
	}
}

// Target is gcc 4.9's target construct, which has no private data.
//
//weft:export GOMP_target
func Target(t *team.Thread, number int32, fn, _ uintptr, count int, addresses *uintptr) {
	TargetData(t, number)
	m := mapping{addresses: unsafe.Slice(addresses, count)}
	startRegion(t, m.newRegion(t, fn, 0), 0, 0)
}

// TargetExt is the target construct.
//
//weft:export GOMP_target_ext
func TargetExt(t *team.Thread, number int32, fn uintptr, count int, addresses, sizes *uintptr, kinds *uint16, flags uint32,
	more *struct{ depend, arguments uintptr }) {
	TargetData(t, number)
	m := mapping{unsafe.Slice(addresses, count), unsafe.Slice(sizes, count), unsafe.Slice(kinds, count)}
	startRegion(t, m.newRegion(t, fn, threadLimitIn(more.arguments)), flags, more.depend)
}

func startRegion(t *team.Thread, k *task.Task, flags uint32, depend uintptr) {
	if flags&targetNowait == 0 {
		k.Flags |= task.Undeferred
	}
	if depend == 0 {
		t.Tasks.Start(k)
		return
	}
	list := dependencesAt(depend)
	t.Tasks.StartAfter(k, task.Dependences{Count: len(list.items), At: list.at})
}

// threadLimitIn finds the thread limit in a list that ends in 0. Each item has a kind of device, a name, and a value
// in its upper bits or in the next word. A limit that is not positive is none, or not known yet.
func threadLimitIn(list uintptr) int32 {
	const (
		word             = unsafe.Sizeof(list)
		valueFollows     = 1 << 7
		valueShift       = 16
		limitOnAnyDevice = 2 << 8
	)
	for ; list != 0 && *sys.At[int](list) != 0; list += word {
		item := *sys.At[int](list)
		value := item >> valueShift
		if item&valueFollows != 0 {
			list += word
			value = *sys.At[int](list)
		}
		if uint16(item)&^valueFollows == limitOnAnyDevice {
			return int32(min(max(value, 0), settings.Unlimited))
		}
	}
	return 0
}

// TargetTeams4 is a teams construct in a target region. gcc runs the construct's body for as long as this returns true.
//
//weft:export GOMP_teams4
func TargetTeams4(t *team.Thread, least, _, threadLimit uint32, first bool) bool {
	c := team.Clauses{NumTeams: int32(min(least, settings.Unlimited)), NumThreads: int32(min(threadLimit, settings.Unlimited))}
	return device.NextTeam(t, &c, first)
}

// TargetTeams is the same before gcc 12, which runs the body once, as the only team.
//
//weft:export GOMP_teams
func TargetTeams(t *team.Thread, _, threadLimit uint32) {
	_, icv := t.League(&team.Clauses{NumThreads: int32(min(threadLimit, settings.Unlimited))})
	*t.OwnICV() = icv
}
