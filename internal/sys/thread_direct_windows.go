//go:build direct

package sys

/*
#include <process.h>
#include <windows.h>
extern void weft_watch_thread(void);
*/
import "C"

import (
	"math"
	"runtime"
)

// startThread starts a detached thread that calls the C function at entry, and reports whether it could.
func startThread(entry, argument, stackSize uintptr) bool {
	if stackSize > math.MaxUint32 {
		return false
	}
	thread := callKeepingErrors(uintptr(C._beginthreadex), 0, stackSize, entry, argument,
		C.CREATE_SUSPENDED|C.STACK_SIZE_PARAM_IS_A_RESERVATION, 0)
	if thread == 0 {
		return false
	}
	spreadOverGroups(thread)
	Call(uintptr(C.ResumeThread), thread, 0, 0, 0)
	Call(uintptr(C.CloseHandle), thread, 0, 0, 0)
	return true
}

// NameThread names the calling thread for debuggers, from Windows 10 version 1607 on. The name ends in a zero byte.
func NameThread(name string) {
	kernel := Call(uintptr(C.GetModuleHandleA), CString("kernel32.dll\x00"), 0, 0, 0)
	if describe := CallKeepingErrno(uintptr(C.GetProcAddress), kernel, CString("SetThreadDescription\x00"), 0, 0); describe != 0 {
		var wide [32]uint16
		for i := range min(len(name), len(wide)-1) {
			wide[i] = uint16(name[i])
		}
		Call(describe, thisThread, Address(&wide), 0, 0)
		runtime.KeepAlive(&wide)
	}
}

// WatchProcess has no fork to watch for.
func WatchProcess() {}

// WatchThread arranges a call of weft_thread_exit with state when the calling thread ends.
func WatchThread[T any](state *T) { Call(uintptr(C.weft_watch_thread), Address(state), 0, 0, 0) }
