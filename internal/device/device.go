// Package device is what the host knows of devices. Weft drives none itself: they belong to an offload library
// behind it, such as LLVM's libomptarget. They are numbered from zero, and the host comes after the last.
package device

import (
	"runtime"

	"weft/internal/next"
	"weft/internal/sys"
	"weft/internal/text"
)

// Device numbers with a meaning of their own. They are gcc's, and clang's differ only in InvalidToLLVM.
const (
	Initial       = -1 // omp_initial_device
	InvalidToLLVM = -2
	Invalid       = -4 // omp_invalid_device
	Default       = -5 // omp_default_device
)

var (
	numDevices    = next.Symbol{Name: "omp_get_num_devices"}
	uidFromDevice = next.Symbol{Name: "omp_get_uid_from_device"}
	deviceFromUID = next.Symbol{Name: "omp_get_device_from_uid"}
	pauseResource = next.Symbol{Name: "tgt_pause_resource"}
)

// Count is the number of devices beside the host, and so the host's own number. It grows as code for devices is loaded.
func Count() int32 {
	if routine := numDevices.Address(); routine != 0 {
		return int32(sys.Call(routine, 0, 0, 0, 0))
	}
	return 0
}

// IsHost reports whether a device number names the host.
func IsHost(number int32) bool { return number == Initial || number == Count() }

// Word is a device number as an argument for the offload library, which may not know Initial.
func Word(number int32) uintptr {
	if number == Initial {
		number = Count()
	}
	return uintptr(number)
}

// hostUID is the name that LLVM's libraries give the host.
const hostUID = "HOST"

// UID is a C string that identifies a device, or 0 if there is no such device.
func UID(number int32) uintptr {
	if routine := uidFromDevice.Address(); routine != 0 {
		return sys.Call(routine, Word(number), 0, 0, 0)
	}
	if IsHost(number) {
		return sys.CString(hostUID + "\x00")
	}
	return 0
}

// FromUID is the number of the device that uid identifies, or Invalid.
func FromUID(uid string) int32 {
	routine := deviceFromUID.Address()
	if routine == 0 {
		if uid == hostUID {
			return Count()
		}
		return Invalid
	}
	var terminated text.Buffer
	terminated.Add(uid, "\x00")
	number := int32(sys.Call(routine, sys.Address(&terminated.Bytes()[0]), 0, 0, 0))
	runtime.KeepAlive(&terminated)
	terminated.Free()
	if number == InvalidToLLVM {
		return Invalid
	}
	return number
}

// Pause releases the resources of a device other than the host, and returns 0 on success.
func Pause(kind, number int32) int32 {
	if routine := pauseResource.Address(); routine != 0 {
		return int32(sys.Call(routine, uintptr(kind), uintptr(number), 0, 0))
	}
	return -1
}

// PauseAll is Pause for every device but the host, if the offload library can pause them.
func PauseAll(kind int32) (status int32) {
	if pauseResource.Address() != 0 {
		for number := range Count() {
			status |= Pause(kind, number)
		}
	}
	return status
}
