package host

import (
	"math"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"

	"weft/offload/ol"
)

const (
	backendHost    uint32 = 4
	deviceTypeHost uint32 = 4
	// Every floating-point capability but software emulation.
	hardwareFloat uint32 = 0x7f
	// The vectors that every amd64 and arm64 processor has.
	vectorBytes uint32 = 16
	// The version of the API, as LLVM 22 numbers it.
	version = "v0.0.1"
)

// pick returns one of a subject's properties, which are listed in the order of their enumeration.
func pick(noun string, property uint32, values ...[]byte) ([]byte, ol.Result) {
	if property >= uint32(len(values)) {
		return nil, ol.UnknownProperty(noun, property)
	}
	return values[property], ol.Success
}

func (d *device) describePlatform(handle ol.Handle, property uint32) ([]byte, ol.Result) {
	if result := d.platforms.check(handle); result != ol.Success {
		return nil, result
	}
	return pick("platform", property, ol.Text("Host"), ol.Text("Weft"), ol.Text(version), ol.Value(backendHost))
}

func (d *device) describeDevice(handle ol.Handle, property uint32) ([]byte, ol.Result) {
	if result := d.devices.check(handle); result != ol.Success {
		return nil, result
	}
	var system unix.Sysinfo_t
	if err := unix.Sysinfo(&system); err != nil {
		return nil, ol.Fail(ol.HostIO, "sysinfo: %v", err)
	}
	memory := ol.Value(system.Totalram * uint64(system.Unit))
	number := ol.Value[uint32]
	cube := func(side uint32) []byte { return ol.Value([3]uint32{side, side, side}) }
	return pick("device", property,
		number(deviceTypeHost),
		ol.Value(platformHandle),
		ol.Text("Weft Host Device"),
		ol.Text(runtime.GOARCH+" CPU"), // product name
		ol.Text("HOST"),                // UID
		ol.Text("Weft"),                // vendor
		ol.Text(version),               // driver version
		number(1), cube(1),             // work group size
		number(math.MaxUint32), cube(math.MaxUint32), // work size
		number(0),                        // PCI vendor ID: none
		number(uint32(runtime.NumCPU())), // compute units
		number(0), number(0),             // processor and memory clocks: unknown
		number(8*uint32(unsafe.Sizeof(ol.Address(0)))),
		memory, memory, // the largest allocation, and all memory
		ol.Value[uint64](0),                                     // memory local to a work group
		number(hardwareFloat), number(hardwareFloat), number(0), // single, double and half precision
		number(vectorBytes), number(vectorBytes/2), number(vectorBytes/4), number(vectorBytes/8), // char to long
		number(vectorBytes/4), number(vectorBytes/8), number(0), // float, double, half
	)
}
