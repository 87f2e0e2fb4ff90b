package ftn

import (
	"math"
	"unsafe"

	"weft/internal/device"
	"weft/internal/sys"
	"weft/internal/team"
)

// GetNumDevices counts the devices beside the host, which is also the host's number.
//
//weft:export omp_get_num_devices omp_get_initial_device omp_get_device_num
func GetNumDevices() int32 { return device.Count() }

// IsInitialDevice is true, since code for another device has a runtime of its own.
//
//weft:export omp_is_initial_device
func IsInitialDevice() bool { return true }

// SetDefaultDevice sets the device of constructs that name none.
//
//weft:export omp_set_default_device
func SetDefaultDevice(t *team.Thread, number int32) {
	if number != device.Default {
		t.OwnICV().DefaultDevice = number
	}
}

// GetDefaultDevice is that device.
//
//weft:export omp_get_default_device
func GetDefaultDevice(t *team.Thread) int32 { return device.DefaultOf(t.ICV()) }

// GetDefaultDeviceLibomp is GetDefaultDevice for programs that were linked with libomp, and for libomptarget.
//
//weft:export omp_get_default_device@VERSION omp_get_default_device_@VERSION
func GetDefaultDeviceLibomp(t *team.Thread) int32 { return inLLVMTerms(GetDefaultDevice(t)) }

// GetUIDFromDevice is a string that identifies a device.
//
//weft:export omp_get_uid_from_device omp_get_uid_from_device_@VERSION omp_get_uid_from_device_@OMP_6.0
func GetUIDFromDevice(number int32) uintptr { return device.UID(number) }

// GetUIDFromDeviceFortran is GetUIDFromDevice for gfortran, which passes the number by value.
//
//weft:export omp_get_uid_from_device_
func GetUIDFromDeviceFortran(result *uintptr, length *int, number int32) {
	*result, *length = withLength(device.UID(number))
}

// GetUIDFromDeviceFortran8 is GetUIDFromDeviceFortran for integers of 8 bytes.
//
//weft:export omp_get_uid_from_device_8_
func GetUIDFromDeviceFortran8(result *uintptr, length *int, number int64) {
	GetUIDFromDeviceFortran(result, length, int32(min(max(number, math.MinInt32), math.MaxInt32)))
}

// GetDeviceFromUID is the device that a result of GetUIDFromDevice identifies.
//
//weft:export omp_get_device_from_uid
func GetDeviceFromUID(uid *byte) int32 { return device.FromUID(sys.String(uid)) }

// GetDeviceFromUIDFortran is GetDeviceFromUID for gfortran.
//
//weft:export omp_get_device_from_uid_
func GetDeviceFromUIDFortran(uid *byte, length int) int32 {
	return device.FromUID(unsafe.String(uid, length))
}

// GetDeviceFromUIDLibomp is GetDeviceFromUID for programs that were linked with libomp.
//
//weft:export omp_get_device_from_uid@VERSION omp_get_device_from_uid_@VERSION
//weft:export omp_get_device_from_uid@OMP_6.0 omp_get_device_from_uid_@OMP_6.0
func GetDeviceFromUIDLibomp(uid *byte) int32 { return inLLVMTerms(GetDeviceFromUID(uid)) }

func inLLVMTerms(number int32) int32 {
	if number == device.Invalid {
		return device.InvalidToLLVM
	}
	return number
}

// withLength makes gfortran's character pointer of a C string.
func withLength(text uintptr) (uintptr, int) { return text, len(sys.String(sys.At[byte](text))) }
