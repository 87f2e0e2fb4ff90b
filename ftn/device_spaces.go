package ftn

import (
	"unsafe"

	"weft/internal/alloc"
	"weft/internal/device"
)

// OpenMP 6.0's memory spaces for a set of devices. The host's share of a predefined space is all of it. No memory
// is known to be shared with another device, so a set that has one gets the null space and the null allocator.

const nullHandle = 0

// allocatorOfSpace is the predefined allocator of a predefined space. Each is numbered one above its space,
// counting from gcc's default space, which is 0.
func allocatorOfSpace(space uintptr) uintptr {
	switch {
	case alloc.Space(space) == alloc.DefaultSpace:
		return uintptr(alloc.DefaultMem)
	case alloc.Space(space) <= alloc.CgroupSpace:
		return space + 1
	}
	return nullHandle
}

func onlyHost(count int32, numbers *int32) bool {
	if count < 0 || count > 0 && numbers == nil {
		return false
	}
	for _, number := range unsafe.Slice(numbers, count) {
		if !device.IsHost(number) {
			return false
		}
	}
	return true
}

// GetDevicesAllocator is an allocator of the part of a space that all the given devices can reach.
//
//weft:export omp_get_devices_allocator omp_get_devices_and_host_allocator
func GetDevicesAllocator(count int32, numbers *int32, space uintptr) uintptr {
	if !onlyHost(count, numbers) {
		return nullHandle
	}
	return allocatorOfSpace(space)
}

// GetDevicesMemspace is the part of a space that all the given devices can reach.
//
//weft:export omp_get_devices_memspace omp_get_devices_and_host_memspace
func GetDevicesMemspace(count int32, numbers *int32, space uintptr) uintptr {
	if GetDevicesAllocator(count, numbers, space) == nullHandle {
		return nullHandle
	}
	return space
}

// GetDeviceAllocator is GetDevicesAllocator for one device.
//
//weft:export omp_get_device_allocator omp_get_device_and_host_allocator
func GetDeviceAllocator(number int32, space uintptr) uintptr {
	return GetDevicesAllocator(1, &number, space)
}

// GetDeviceMemspace is GetDevicesMemspace for one device.
//
//weft:export omp_get_device_memspace omp_get_device_and_host_memspace
func GetDeviceMemspace(number int32, space uintptr) uintptr {
	return GetDevicesMemspace(1, &number, space)
}

// GetDevicesAllAllocator is GetDevicesAllocator for every device. If the first is the host, there is no other.
//
//weft:export omp_get_devices_all_allocator
func GetDevicesAllAllocator(space uintptr) uintptr { return GetDeviceAllocator(0, space) }

// GetDevicesAllMemspace is GetDevicesMemspace for every device.
//
//weft:export omp_get_devices_all_memspace
func GetDevicesAllMemspace(space uintptr) uintptr { return GetDeviceMemspace(0, space) }

// GetMemspaceNumResources counts the storage resources of a space. Each of the host's is one resource.
//
//weft:export omp_get_memspace_num_resources
func GetMemspaceNumResources(space uintptr) int32 {
	if allocatorOfSpace(space) == nullHandle {
		return 0
	}
	return 1
}

// GetSubmemspace is the space made of some of another's resources.
//
//weft:export omp_get_submemspace
func GetSubmemspace(space uintptr, count int32, resources *int32) uintptr {
	if count != 1 || resources == nil || *resources != 0 || GetMemspaceNumResources(space) == 0 {
		return nullHandle
	}
	return space
}

// GetDynGprivate is the address, the size and the memory space of the block that a dyn_groupprivate clause asks of a device.
// The host has no such block, so all are null.
//
//weft:export omp_get_dyn_gprivate_ptr omp_get_dyn_gprivate_nofb_ptr omp_get_dyn_gprivate_size omp_get_dyn_gprivate_memspace
func GetDynGprivate() uintptr { return nullHandle }
