package next

/*
#define WIN32_LEAN_AND_MEAN
#define PSAPI_VERSION 2
#include <stdint.h>
#include <windows.h>
#include <psapi.h>
extern uint64_t weft_module_changes;
*/
import "C"

import (
	"runtime"
	"sync/atomic"
	"unsafe"

	"weft/internal/sys"
)

// Windows has no order of lookup that Weft could have a place in. So a provider is any module, in the order of
// loading, that is not a rival. Weft's own module is one of the rivals.

const nameMax = 128

// generation counts the loader's notices of a module that has come or gone.
func generation() uint64 { return atomic.LoadUint64((*uint64)(&C.weft_module_changes)) }

// First is the first definition of name in any module but a rival.
func First(name string) uintptr { return search(name) }

func search(name string) (address uintptr) {
	modules := loadedModules()
	for i := 0; i < len(modules) && address == 0; i++ {
		// The list holds no references, so a module may have gone since.
		var held uintptr
		sys.CallKeepingErrno(uintptr(C.GetModuleHandleExW), C.GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, modules[i], sys.Address(&held), 0)
		runtime.KeepAlive(&held)
		if held != 0 {
			address = provided(held, name)
			sys.CallKeepingErrno(uintptr(C.FreeLibrary), held, 0, 0, 0)
		}
	}
	sys.FreeSlice(modules)
	return address
}

// loadedModules is for the caller to free. The list may grow between asking for its size and reading it.
func loadedModules() (modules []uintptr) {
	const process, handle = ^uintptr(0), unsafe.Sizeof(modules[0])
	count := 64
	for count > len(modules) {
		modules = sys.Grow(modules, count)
		var needed uint32
		sys.CallKeepingErrno(uintptr(C.K32EnumProcessModules), process, sys.Address(&modules[0]), uintptr(len(modules))*handle, sys.Address(&needed))
		runtime.KeepAlive(&needed)
		count = int(uintptr(needed) / handle)
	}
	return modules[:count]
}

// provided is a module's definition of name, or zero if it has none or is a rival. A provider stays loaded for good.
func provided(module uintptr, name string) uintptr {
	address := exported(module, name)
	if address == 0 {
		return 0
	}
	for _, rival := range &rivals {
		if exported(module, rival) != 0 {
			return 0
		}
	}
	// Loading it again waits for a load in progress on another thread, so the provider is initialised afterwards.
	const longestPath = 1 << 15
	path := sys.NewSlice[uint16](longestPath)
	defer sys.FreeSlice(path)
	sys.CallKeepingErrno(uintptr(C.GetModuleFileNameW), module, sys.Address(&path[0]), longestPath, 0)
	if sys.CallKeepingErrno(uintptr(C.LoadLibraryW), sys.Address(&path[0]), 0, 0, 0) != module {
		return 0
	}
	return address
}

func exported(module uintptr, name string) uintptr {
	var terminated [nameMax]byte
	copy(terminated[:nameMax-1], name)
	address := sys.CallKeepingErrno(uintptr(C.GetProcAddress), module, sys.Address(&terminated), 0, 0)
	runtime.KeepAlive(&terminated)
	return address
}
