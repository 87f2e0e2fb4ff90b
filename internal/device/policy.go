package device

import (
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/text"
)

// DefaultOf is default-device-var. Where offloading is mandatory, the host is never the default unasked.
func DefaultOf(icv *settings.ICV) int32 {
	switch {
	case icv.DefaultDevice != settings.NoDefaultDevice:
		return icv.DefaultDevice
	case Count() == 0:
		return Invalid
	}
	return 0
}

// Resolve replaces Default by the number that it stands for.
func Resolve(icv *settings.ICV, number int32) int32 {
	if number == Default {
		return DefaultOf(icv)
	}
	return number
}

// Fallback is called when only the host can do what was asked of a device, and reports whether that device is the
// host. If it is not, the program ends where the specification forbids going on.
func Fallback(number int32) bool {
	if IsHost(number) {
		return true
	}
	mandatory := settings.Global.TargetOffload == settings.OffloadMandatory
	switch {
	case mandatory && Count() == 0:
		sys.Fatal("OMP_TARGET_OFFLOAD is mandatory, but the host is the only device")
	case number == Invalid:
		sys.Fatal("a device construct or routine was given omp_invalid_device")
	case mandatory:
		var digits text.Buffer
		digits.AddInt(int64(number))
		sys.Fatal("OMP_TARGET_OFFLOAD is mandatory, but this code cannot run on device ", digits.String())
	}
	return false
}
