package sys

/*
#define _GNU_SOURCE
#include <errno.h>
#include <malloc.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
*/
import "C"

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// CallKeepingErrno is Call for a function of libc's that may set errno, which belongs to the program.
func CallKeepingErrno(fn, a, b, c, d uintptr) uintptr {
	errno := At[int32](Call(uintptr(C.__errno_location), 0, 0, 0, 0))
	saved := *errno
	result := Call(fn, a, b, c, d)
	*errno = saved
	return result
}

// Allocate returns C memory that is not zeroed, or 0. The alignment is a power of two.
func Allocate(size, alignment uintptr) uintptr {
	return CallKeepingErrno(uintptr(C.memalign), alignment, size, 0, 0)
}

// Release frees a result of Allocate.
func Release(address uintptr) { CallKeepingErrno(uintptr(C.free), address, 0, 0, 0) }

// Now is the monotonic clock, in nanoseconds.
func Now() int64 { return clock(uintptr(C.clock_gettime)) }

// Resolution is the step of Now.
func Resolution() int64 { return clock(uintptr(C.clock_getres)) }

func clock(fn uintptr) int64 {
	var t unix.Timespec
	Call(fn, unix.CLOCK_MONOTONIC, uintptr(unsafe.Pointer(&t)), 0, 0)
	runtime.KeepAlive(&t)
	return t.Nano()
}

// CPU is the number of the CPU that the thread was on a moment ago.
func CPU() uint32 { return uint32(Call(uintptr(C.sched_getcpu), 0, 0, 0, 0)) }

// Abort ends the program as abort does.
func Abort() { Call(uintptr(C.abort), 0, 0, 0, 0) }

// Exit ends the program as exit does.
func Exit(status int) { Call(uintptr(C.exit), uintptr(status), 0, 0, 0) }

// AtExit has exit call a C function.
func AtExit(fn uintptr) { Call(uintptr(C.atexit), fn, 0, 0, 0) }

// WriteError writes to standard error, unbuffered.
func WriteError(text []byte) {
	for len(text) > 0 {
		n, _, errno := unix.RawSyscall(unix.SYS_WRITE, 2, uintptr(unsafe.Pointer(&text[0])), uintptr(len(text)))
		if errno == 0 {
			text = text[n:]
		} else if errno != unix.EINTR {
			return
		}
	}
}
