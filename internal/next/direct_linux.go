//go:build direct

package next

/*
#define _GNU_SOURCE
#include <dlfcn.h>
extern void weft_visit_object(void);
*/
import "C"

import (
	"runtime"

	"weft/internal/sys"
)

// purego's calls need the Go runtime, which never starts in the OpenMP library, so there the loader is called
// through the thunk.

// VisitObject is the callback of dl_iterate_phdr.
//
//weft:export weft_visit_object
func VisitObject(o *object, _ uintptr, w *walk) bool { return w.visit(o) }

func (w *walk) run() {
	sys.VisitModules(uintptr(C.weft_visit_object), sys.Address(w))
	runtime.KeepAlive(w)
}

func dlopen(path *byte, mode int) uintptr {
	handle := sys.CallKeepingErrno(uintptr(C.dlopen), sys.Address(path), uintptr(mode), 0, 0)
	runtime.KeepAlive(path)
	return handle
}

func dlsym(handle uintptr, name *byte) uintptr {
	address := sys.CallKeepingErrno(uintptr(C.dlsym), handle, sys.Address(name), 0, 0)
	runtime.KeepAlive(name)
	return address
}
