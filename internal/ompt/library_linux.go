//go:build direct

package ompt

/*
#include <dlfcn.h>
*/
import "C"

import "weft/internal/sys"

const listSeparator = ":"

// The names that these routines take end in a zero byte.

// load returns a library's handle, or 0 and the cause.
func load(path string) (library uintptr, cause string) {
	if library = sys.Call(uintptr(C.dlopen), sys.CString(path), C.RTLD_LAZY, 0, 0); library == 0 {
		cause = sys.String(sys.At[byte](sys.Call(uintptr(C.dlerror), 0, 0, 0, 0)))
	}
	return library, cause
}

func unload(library uintptr) { sys.Call(uintptr(C.dlclose), library, 0, 0, 0) }

func symbol(library uintptr, name string) uintptr {
	return sys.Call(uintptr(C.dlsym), library, sys.CString(name), 0, 0)
}
