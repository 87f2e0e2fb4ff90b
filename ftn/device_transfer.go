package ftn

import (
	"weft/internal/device"
	"weft/internal/sys"
	"weft/internal/team"
)

// Like the other routines for device memory, each of these is the offload library's if there is one.

// dependObjects are the last two arguments of an asynchronous routine. The zero value serves the others.
type dependObjects struct {
	count int32
	list  uintptr
}

func transfer(t *team.Thread, x *device.Transfer, toDevice, fromDevice int32, after dependObjects) int32 {
	if onHost(t, toDevice) && onHost(t, fromDevice) && x.Start(t, after.count > 0 && after.list != 0) {
		return 0
	}
	return refused
}

func memcpy(t *team.Thread, routine *device.Routine, to, from, size, toOffset, fromOffset uintptr, toDevice, fromDevice int32, after dependObjects) int32 {
	if routine.Exists() {
		return int32(routine.Call(to, from, size, toOffset, fromOffset, deviceWord(t, toDevice), deviceWord(t, fromDevice),
			uintptr(after.count), after.list))
	}
	x := device.Transfer{To: line(to, []uintptr{toOffset}), From: line(from, []uintptr{fromOffset}), ElementSize: 1, Volume: []uintptr{size}}
	return transfer(t, &x, toDevice, fromDevice, after)
}

// line is a place in an array of one dimension, whose length does not matter.
func line(array uintptr, offset []uintptr) device.Corner {
	return device.Corner{Array: array, Offsets: offset, Dimensions: offset}
}

// TargetMemcpy copies bytes between devices.
//
//weft:export omp_target_memcpy
func TargetMemcpy(t *team.Thread, to, from, size, toOffset, fromOffset uintptr, toDevice, fromDevice int32) int32 {
	return memcpy(t, &device.Memcpy, to, from, size, toOffset, fromOffset, toDevice, fromDevice, dependObjects{})
}

// TargetMemcpyAsync is TargetMemcpy as a task.
//
//weft:export omp_target_memcpy_async
func TargetMemcpyAsync(t *team.Thread, to, from, size, toOffset, fromOffset uintptr, toDevice, fromDevice int32,
	more *struct{ count, list uintptr }) int32 {
	return memcpy(t, &device.MemcpyAsync, to, from, size, toOffset, fromOffset, toDevice, fromDevice, dependObjects{int32(more.count), more.list})
}

// rectangle is the arguments of a rectangular copy.
type rectangle struct {
	to, from, elementSize                                        uintptr
	rank                                                         int32
	volume, toOffsets, fromOffsets, toDimensions, fromDimensions uintptr
	toDevice, fromDevice                                         int32
}

func (r *rectangle) copy(t *team.Thread, routine *device.Routine, after dependObjects) int32 {
	switch {
	case routine.Exists():
		return int32(routine.Call(r.to, r.from, r.elementSize, uintptr(r.rank), r.volume, r.toOffsets, r.fromOffsets, r.toDimensions,
			r.fromDimensions, deviceWord(t, r.toDevice), deviceWord(t, r.fromDevice), uintptr(after.count), after.list))
	case r.to == 0 && r.from == 0: // the way to ask for the limit
		return device.MaxDimensions
	case r.rank < 1 || r.rank > device.MaxDimensions || min(r.volume, r.toOffsets, r.fromOffsets, r.toDimensions, r.fromDimensions) == 0:
		return refused
	}
	array := func(address uintptr) []uintptr { return sys.SliceAt[uintptr](address, int(r.rank)) }
	x := device.Transfer{
		To:          device.Corner{Array: r.to, Offsets: array(r.toOffsets), Dimensions: array(r.toDimensions)},
		From:        device.Corner{Array: r.from, Offsets: array(r.fromOffsets), Dimensions: array(r.fromDimensions)},
		ElementSize: r.elementSize, Volume: array(r.volume),
	}
	return transfer(t, &x, r.toDevice, r.fromDevice, after)
}

// TargetMemcpyRect copies part of one array to part of another.
//
//weft:export omp_target_memcpy_rect
func TargetMemcpyRect(t *team.Thread, to, from, elementSize uintptr, rank int32, volume, toOffsets, fromOffsets uintptr,
	more *struct{ toDimensions, fromDimensions, toDevice, fromDevice uintptr }) int32 {
	r := rectangle{to, from, elementSize, rank, volume, toOffsets, fromOffsets,
		more.toDimensions, more.fromDimensions, int32(more.toDevice), int32(more.fromDevice)}
	return r.copy(t, &device.MemcpyRect, dependObjects{})
}

// TargetMemcpyRectAsync is TargetMemcpyRect as a task.
//
//weft:export omp_target_memcpy_rect_async
func TargetMemcpyRectAsync(t *team.Thread, to, from, elementSize uintptr, rank int32, volume, toOffsets, fromOffsets uintptr,
	more *struct{ toDimensions, fromDimensions, toDevice, fromDevice, count, list uintptr }) int32 {
	r := rectangle{to, from, elementSize, rank, volume, toOffsets, fromOffsets,
		more.toDimensions, more.fromDimensions, int32(more.toDevice), int32(more.fromDevice)}
	return r.copy(t, &device.MemcpyRectAsync, dependObjects{int32(more.count), more.list})
}

func memset(t *team.Thread, routine *device.Routine, to uintptr, value int32, size uintptr, number int32, after dependObjects) uintptr {
	if routine.Exists() {
		return routine.Call(to, uintptr(value), size, deviceWord(t, number), uintptr(after.count), after.list)
	}
	x := device.Transfer{To: line(to, []uintptr{0}), ElementSize: 1, Volume: []uintptr{size}, Fills: true, Value: byte(value)}
	if transfer(t, &x, number, number, after) != 0 {
		return 0
	}
	return to
}

// TargetMemset sets bytes on a device, and returns their address.
//
//weft:export omp_target_memset
func TargetMemset(t *team.Thread, to uintptr, value int32, size uintptr, number int32) uintptr {
	return memset(t, &device.Memset, to, value, size, number, dependObjects{})
}

// TargetMemsetAsync is TargetMemset as a task.
//
//weft:export omp_target_memset_async
func TargetMemsetAsync(t *team.Thread, to uintptr, value int32, size uintptr, number, count int32, list uintptr) uintptr {
	return memset(t, &device.MemsetAsync, to, value, size, number, dependObjects{count, list})
}
