//go:build direct

package sys

/*
#define _GNU_SOURCE
#include <link.h>
extern char weft_cpus_at_load;
extern void weft_is_other_runtime(void);
*/
import "C"

import (
	"strings"
	"unsafe"
)

// CPUsAtLoad is the mask of the thread that loaded the library, from before any constructor ran.
func CPUsAtLoad() *CPUMask { return (*CPUMask)(unsafe.Pointer(&C.weft_cpus_at_load)) }

// OtherRuntimeLoaded reports whether the process holds another OpenMP runtime.
func OtherRuntimeLoaded() bool {
	return VisitModules(uintptr(C.weft_is_other_runtime), 0)
}

// IsOtherRuntime is OtherRuntimeLoaded's visit to one loaded module.
//
//weft:export weft_is_other_runtime
func IsOtherRuntime(module *C.struct_dl_phdr_info) bool {
	for _, segment := range unsafe.Slice(module.dlpi_phdr, module.dlpi_phnum) {
		if Address(CPUsAtLoad())-uintptr(module.dlpi_addr+segment.p_vaddr) < uintptr(segment.p_memsz) {
			return false // this library
		}
	}
	path := String((*byte)(unsafe.Pointer(module.dlpi_name)))
	name := path[strings.LastIndexByte(path, '/')+1:]
	for _, prefix := range [...]string{"libgomp", "libiomp5", "libomp.", "libomp-"} {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}
