//go:build direct

package ompt

/*
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
*/
import "C"

import (
	"strings"
	"unsafe"

	"weft/internal/sys"
)

const listSeparator = ";" // a colon follows the letter of a drive

// The names that these routines take end in a zero byte.

// load returns a library's handle, or 0 and the cause, which lasts until the next call.
func load(path string) (library uintptr, cause string) {
	if library = sys.Call(uintptr(C.LoadLibraryA), sys.CString(path), 0, 0, 0); library == 0 {
		rest := [...]uintptr{sys.Call(uintptr(C.GetLastError), 0, 0, 0, 0), 0, sys.Address(&message), uintptr(len(message)), 0}
		length := sys.CallMany(uintptr(C.FormatMessageA), C.FORMAT_MESSAGE_FROM_SYSTEM|C.FORMAT_MESSAGE_IGNORE_INSERTS, 0, rest[:])
		cause = strings.TrimSpace(unsafe.String(&message[0], uint32(length)))
	}
	return library, cause
}

var message [512]byte

func unload(library uintptr) { sys.Call(uintptr(C.FreeLibrary), library, 0, 0, 0) }

func symbol(library uintptr, name string) uintptr {
	return sys.Call(uintptr(C.GetProcAddress), library, sys.CString(name), 0, 0)
}
