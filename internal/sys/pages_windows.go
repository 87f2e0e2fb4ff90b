package sys

// #include <windows.h>
import "C"

// PageSize is the unit of MapPages.
func PageSize() uintptr { return 4096 }

// MapPages returns zeroed pages that nothing has touched, or 0.
func MapPages(size uintptr) uintptr {
	return CallKeepingErrno(uintptr(C.VirtualAlloc), 0, size, C.MEM_RESERVE|C.MEM_COMMIT, C.PAGE_READWRITE)
}

// UnmapPages releases a result of MapPages, pinned or not.
func UnmapPages(address, _ uintptr) {
	CallKeepingErrno(uintptr(C.VirtualFree), address, 0, C.MEM_RELEASE, 0)
}

// Pin keeps pages in physical memory, and reports whether the process may.
func Pin(address, size uintptr) bool {
	return succeeded(CallKeepingErrno(uintptr(C.VirtualLock), address, size, 0, 0))
}

// Windows cannot choose a node for pages that are mapped already, so each lies near the thread that first touches it.

// SeveralNodes reports whether there is any choice of where pages lie.
func SeveralNodes() bool { return false }

// PlaceNear leaves the pages to the first touch.
func PlaceNear(_, _ uintptr) {}

// Interleave leaves the pages to the first touch.
func Interleave(_, _ uintptr) {}

// PlaceInParts leaves the pages to the first touch.
func PlaceInParts(_, _, _ uintptr) {}
