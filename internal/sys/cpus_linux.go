package sys

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// ThreadCPUs reads the CPUs that the calling thread may run on, and reports whether it could.
func ThreadCPUs(mask *CPUMask) bool { return cpusOf(0, mask) }

// ProcessCPUs is ThreadCPUs for the process, which on Linux means its main thread.
func ProcessCPUs(mask *CPUMask) bool { return cpusOf(ProcessID(), mask) }

func cpusOf(thread int, mask *CPUMask) bool {
	clear(mask[:])
	_, _, errno := unix.RawSyscall(unix.SYS_SCHED_GETAFFINITY, uintptr(thread), unsafe.Sizeof(*mask), uintptr(unsafe.Pointer(mask)))
	return errno == 0
}

// SetThreadCPUs confines the calling thread, and returns 0 or the system's number for the error.
func SetThreadCPUs(mask *CPUMask) int32 {
	_, _, errno := unix.RawSyscall(unix.SYS_SCHED_SETAFFINITY, 0, unsafe.Sizeof(*mask), uintptr(unsafe.Pointer(mask)))
	return int32(errno)
}
