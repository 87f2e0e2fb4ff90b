package alloc

import "sync/atomic"

// DeviceMemory serves the memory spaces that lie on devices. Their blocks have no header, since the host
// may be unable to write one, so only their own allocator can free them. A space that it lacks is ordinary memory.
type DeviceMemory interface {
	Has(space Space) bool
	Allocate(space Space, size uintptr) uintptr
	Clear(space Space, address, size uintptr)
	Release(space Space, address uintptr)
}

// Devices is nil until an allocator may need it.
var Devices atomic.Pointer[DeviceMemory]

func devices() DeviceMemory { return *Devices.Load() }

func (a *allocator) onDevice() bool {
	return a.space >= TargetHostSpace && Devices.Load() != nil && devices().Has(a.space)
}

func (h Handle) isOnDevice() bool {
	if h <= ThreadMem || Devices.Load() == nil {
		return false
	}
	a := h.allocator()
	return a != nil && a.onDevice()
}
