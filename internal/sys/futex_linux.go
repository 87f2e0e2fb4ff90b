package sys

import (
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Operations of futex(2), with FUTEX_PRIVATE_FLAG.
const futexWait, futexWake = 128, 129

// Sleep blocks while the word has the given value, for at most the given nanoseconds. It may return early.
func Sleep(word *atomic.Uint32, value uint32, nanoseconds int64) {
	timeout := unix.NsecToTimespec(nanoseconds)
	if Direct {
		_, _, _ = unix.RawSyscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(word)), futexWait, uintptr(value), uintptr(unsafe.Pointer(&timeout)), 0, 0)
	} else { // Go's scheduler must know that the thread blocks
		_, _, _ = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(word)), futexWait, uintptr(value), uintptr(unsafe.Pointer(&timeout)), 0, 0)
	}
}

// Wake ends the Sleep of up to n threads on the word. The word's memory may be gone already.
func Wake(word *atomic.Uint32, n uintptr) {
	_, _, _ = unix.RawSyscall(unix.SYS_FUTEX, uintptr(unsafe.Pointer(word)), futexWake, n)
}

// Yield offers the CPU to another thread that is ready to run on it.
func Yield() { _, _ = unix.RawSyscallNoError(unix.SYS_SCHED_YIELD, 0, 0, 0) }
