package offload

import (
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"

	"weft/internal/next"
	"weft/offload/ol"
)

// nextLibrary returns the routines of the liboffload behind this library, or nil if there is none.
func nextLibrary() *ol.API {
	find := func(name string) uintptr { return (&next.Symbol{Name: name}).Address() }
	if find("olInit") == 0 {
		return nil
	}
	api := ol.Failing(ol.Unimplemented, "the library behind libweftoffload has no %s")
	for name, field := range api.Routines {
		if address := find(name); address != 0 {
			purego.RegisterFunc(field, address)
		}
	}
	return guarded(*api)
}

// virtualHost is the name of the device that stands for host memory in LLVM 22's olMemcpy. No plugin is
// behind it, and the library crashes in the routines that need one.
const virtualHost = "Virtual Host Device"

// guarded returns the library's routines, with errors in place of those crashes.
func guarded(library ol.API) *ol.API {
	isVirtual := func(device ol.Handle) bool {
		var name [len(virtualHost) + 1]byte
		return device != 0 && library.GetDeviceInfo(device, ol.DeviceName, uintptr(len(name)), unsafe.Pointer(&name)) == ol.Success &&
			unix.ByteSliceToString(name[:]) == virtualHost
	}
	refuse := func(code ol.Code, what string) ol.Result {
		return ol.Fail(code, "LLVM's virtual host device cannot %s; for a host device that can, use libweftoffload without LLVM's library", what)
	}
	api := library
	api.IsValidBinary = func(device ol.Handle, image unsafe.Pointer, size uintptr, valid *bool) ol.Result {
		if image != nil && valid != nil && isVirtual(device) {
			*valid = false
			return ol.Success
		}
		return library.IsValidBinary(device, image, size, valid)
	}
	api.CreateProgram = func(device ol.Handle, image unsafe.Pointer, size uintptr, program *ol.Handle) ol.Result {
		if isVirtual(device) {
			return refuse(ol.InvalidBinary, "load an image")
		}
		result := library.CreateProgram(device, image, size, program)
		// A driver has its own codes for an image that was built for another device.
		if valid := true; result != ol.Success && library.IsValidBinary(device, image, size, &valid) == ol.Success && !valid {
			return ol.Fail(ol.InvalidBinary, "the image is not for this device: %s", result.Details())
		}
		return result
	}
	api.MemAlloc = func(device ol.Handle, kind uint32, size uintptr, address *ol.Address) ol.Result {
		if isVirtual(device) {
			return refuse(ol.Unsupported, "allocate memory")
		}
		return library.MemAlloc(device, kind, size, address)
	}
	api.MemRegister = func(device ol.Handle, address ol.Address, size uintptr, flags uint32, pinned *ol.Address) ol.Result {
		if isVirtual(device) {
			return refuse(ol.Unsupported, "register memory")
		}
		return library.MemRegister(device, address, size, flags, pinned)
	}
	api.MemUnregister = func(device ol.Handle, address ol.Address) ol.Result {
		if isVirtual(device) {
			return refuse(ol.Unsupported, "register memory")
		}
		return library.MemUnregister(device, address)
	}
	api.CreateQueue = func(device ol.Handle, queue *ol.Handle) ol.Result {
		if isVirtual(device) {
			return refuse(ol.Unsupported, "have a queue")
		}
		return library.CreateQueue(device, queue)
	}
	return &api
}
