package sys

/*
#cgo LDFLAGS: -lsynchronization
#include <windows.h>
*/
import "C"

import (
	"runtime"
	"sync/atomic"
)

// Sleep blocks while the word has the given value, for at most the given nanoseconds, rounded up to the system's tick.
// It may return early.
func Sleep(word *atomic.Uint32, value uint32, nanoseconds int64) {
	milliseconds := min(nanoseconds/1e6+1, C.INFINITE-1)
	CallKeepingErrno(uintptr(C.WaitOnAddress), Address(word), Address(&value), 4, uintptr(milliseconds))
	runtime.KeepAlive(&value)
}

// Wake ends the Sleep of one thread on the word if n is 1, and of all otherwise. The word's memory may be gone already.
func Wake(word *atomic.Uint32, n uintptr) {
	wake := C.WakeByAddressAll
	if n == 1 {
		wake = C.WakeByAddressSingle
	}
	Call(uintptr(wake), Address(word), 0, 0, 0)
}

// Yield offers the CPU to another thread that is ready to run on it.
func Yield() { Call(uintptr(C.SwitchToThread), 0, 0, 0, 0) }
