package ftn

import (
	"weft/internal/device"
	"weft/internal/sys"
	"weft/internal/team"
)

// Each routine is the offload library's if there is one. Otherwise the host is the only device.

// refused is the result of a failure. It is EINVAL, as in libgomp.
const refused = 22

// mallocAlignment is what malloc gives, since programs count on the same from omp_target_alloc.
const mallocAlignment = 16

// deviceWord is a device number for the offload library.
func deviceWord(t *team.Thread, number int32) uintptr {
	return device.Word(device.Resolve(t.ICV(), number))
}

func onHost(t *team.Thread, number int32) bool {
	return device.Fallback(device.Resolve(t.ICV(), number))
}

// TargetAlloc allocates a device's memory.
//
//weft:export omp_target_alloc
func TargetAlloc(t *team.Thread, size uintptr, number int32) uintptr {
	switch {
	case device.Alloc.Exists():
		return device.Alloc.Call(size, deviceWord(t, number))
	case onHost(t, number) && size > 0:
		return sys.Allocate(size, mallocAlignment)
	}
	return 0
}

// TargetFree frees a result of TargetAlloc.
//
//weft:export omp_target_free
func TargetFree(t *team.Thread, address uintptr, number int32) {
	if device.Free.Exists() {
		device.Free.Call(address, deviceWord(t, number))
	} else if address != 0 && onHost(t, number) {
		sys.Release(address)
	}
}

// TargetIsPresent reports whether a host address is mapped to a device.
//
//weft:export omp_target_is_present
func TargetIsPresent(t *team.Thread, address uintptr, number int32) bool {
	if device.IsPresent.Exists() {
		return int32(device.IsPresent.Call(address, deviceWord(t, number))) != 0
	}
	return onHost(t, number)
}

// TargetIsAccessible reports whether a device can reach some of the host's memory.
//
//weft:export omp_target_is_accessible
func TargetIsAccessible(t *team.Thread, address, size uintptr, number int32) bool {
	if device.IsAccessible.Exists() {
		return int32(device.IsAccessible.Call(address, size, deviceWord(t, number))) != 0
	}
	return onHost(t, number) && address != 0
}

// GetMappedPtr is the device's address for one of the host's.
//
//weft:export omp_get_mapped_ptr
func GetMappedPtr(t *team.Thread, address uintptr, number int32) uintptr {
	switch {
	case device.MappedPointer.Exists():
		return device.MappedPointer.Call(address, deviceWord(t, number))
	case onHost(t, number):
		return address
	}
	return 0
}

// TargetAssociatePtr maps host memory to memory of a device, which cannot be the host.
//
//weft:export omp_target_associate_ptr
func TargetAssociatePtr(t *team.Thread, address, onDevice, size, offset uintptr, number int32) int32 {
	if device.Associate.Exists() {
		return int32(device.Associate.Call(address, onDevice, size, offset, deviceWord(t, number)))
	}
	onHost(t, number)
	return refused
}

// TargetDisassociatePtr undoes TargetAssociatePtr.
//
//weft:export omp_target_disassociate_ptr
func TargetDisassociatePtr(t *team.Thread, address uintptr, number int32) int32 {
	if device.Disassociate.Exists() {
		return int32(device.Disassociate.Call(address, deviceWord(t, number)))
	}
	onHost(t, number)
	return refused
}
