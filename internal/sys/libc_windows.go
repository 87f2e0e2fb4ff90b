package sys

/*
#cgo CFLAGS: -DWIN32_LEAN_AND_MEAN
#include <io.h>
#include <stdlib.h>
#include <windows.h>
extern void weft_errno(void);
*/
import "C"

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

// CallKeepingErrno is Call for a function that may set errno or the last error, which belong to the program.
func CallKeepingErrno(fn, a, b, c, d uintptr) uintptr { return callKeepingErrors(fn, a, b, c, d, 0, 0) }

func callKeepingErrors(fn, a, b, c, d, e, f uintptr) uintptr {
	last := lastError()
	errno := At[int32](Call(uintptr(C.weft_errno), 0, 0, 0, 0))
	saved, rest := *errno, [...]uintptr{c, d, e, f}
	result := CallMany(fn, a, b, rest[:])
	*errno = saved
	setLastError(last)
	return result
}

func lastError() uintptr { return Call(uintptr(C.GetLastError), 0, 0, 0, 0) }

func setLastError(number uintptr) { Call(uintptr(C.SetLastError), number, 0, 0, 0) }

// succeeded reads a result of type BOOL.
func succeeded(result uintptr) bool { return int32(result) != 0 }

// The handles that stand for the calling process and thread.
const thisProcess, thisThread = ^uintptr(0), ^uintptr(1)

// The C library's aligned blocks cannot be had zeroed without touching them, so memory comes from the process's heap.
// The word before a block holds the address that the heap knows.
const heapAlignment = 16

func onHeap(fn, flags, a, b uintptr) uintptr {
	return CallKeepingErrno(fn, Call(uintptr(C.GetProcessHeap), 0, 0, 0, 0), flags, a, b)
}

// withRoom saturates, so that the heap refuses a size that would wrap around.
func withRoom(size, alignment uintptr) uintptr { return max(size+alignment, size) }

func blockAt(base, alignment uintptr) uintptr {
	if base == 0 {
		return 0
	}
	address := AlignUp(base+1, alignment)
	*baseOf(address) = base
	return address
}

func baseOf(address uintptr) *uintptr { return At[uintptr](address - unsafe.Sizeof(address)) }

// Allocate returns C memory that is not zeroed, or 0. The alignment is a power of two.
func Allocate(size, alignment uintptr) uintptr {
	alignment = max(alignment, heapAlignment)
	return blockAt(onHeap(uintptr(C.HeapAlloc), 0, withRoom(size, alignment), 0), alignment)
}

// AllocateZeroed is Allocate for zeroed memory with malloc's alignment.
func AllocateZeroed(size uintptr) uintptr {
	return blockAt(onHeap(uintptr(C.HeapAlloc), C.HEAP_ZERO_MEMORY, withRoom(size, heapAlignment), 0), heapAlignment)
}

// Resize changes the size of a result of Allocate that needs only malloc's alignment. It returns 0 if it cannot.
func Resize(address, size uintptr) uintptr {
	return blockAt(onHeap(uintptr(C.HeapReAlloc), 0, *baseOf(address), withRoom(size, heapAlignment)), heapAlignment)
}

// Release frees a result of Allocate.
func Release(address uintptr) {
	if address != 0 {
		onHeap(uintptr(C.HeapFree), 0, *baseOf(address), 0)
	}
}

// Now is the monotonic clock, in nanoseconds.
func Now() int64 {
	count, rate := counter(uintptr(C.QueryPerformanceCounter)), counterRate()
	return count/rate*1e9 + count%rate*1e9/rate
}

// Resolution is the step of Now.
func Resolution() int64 { return max(1, 1e9/counterRate()) }

var knownRate atomic.Int64

func counterRate() int64 {
	if knownRate.Load() == 0 {
		knownRate.Store(counter(uintptr(C.QueryPerformanceFrequency)))
	}
	return knownRate.Load()
}

func counter(query uintptr) (value int64) {
	Call(query, Address(&value), 0, 0, 0)
	runtime.KeepAlive(&value)
	return value
}

// Abort ends the program as abort does.
func Abort() { Call(uintptr(C.abort), 0, 0, 0, 0) }

// Exit ends the program as exit does.
func Exit(status int) { Call(uintptr(C.exit), uintptr(status), 0, 0, 0) }

// AtExit has exit call a C function, which must bear being called twice. A DLL's atexit runs only once the other
// threads have been killed, so it is the last resort, for a program with another C library than this one's.
func AtExit(fn uintptr) {
	Call(uintptr(C._onexit), fn, 0, 0, 0)
	Call(uintptr(C.atexit), fn, 0, 0, 0)
}

// WriteError writes to standard error, unbuffered.
func WriteError(text []byte) {
	CallKeepingErrno(uintptr(C._write), 2, Address(unsafe.SliceData(text)), uintptr(len(text)), 0)
	runtime.KeepAlive(text)
}
