package sys

/*
#cgo CFLAGS: -fno-builtin-fwrite
#include <stdio.h>
#undef stdout // cgo would make a function of the macro
extern char **environ;
*/
import "C"

import (
	"bytes"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Environment yields each NAME=value of the environment. The strings last only until the program changes it.
func Environment(yield func(string) bool) {
	entry := (**byte)(unsafe.Pointer(C.environ))
	for entry != nil && *entry != nil && yield(String(*entry)) {
		entry = (**byte)(unsafe.Add(unsafe.Pointer(entry), unsafe.Sizeof(entry)))
	}
}

// StackLimit is the size that the main thread's stack may grow to, or 0 if it has no limit.
func StackLimit() uintptr {
	var limit unix.Rlimit
	_, _, _ = unix.RawSyscall6(unix.SYS_PRLIMIT64, 0, unix.RLIMIT_STACK, 0, uintptr(unsafe.Pointer(&limit)), 0, 0)
	if limit.Cur == unix.RLIM_INFINITY {
		return 0
	}
	return uintptr(limit.Cur)
}

// ProcessID is the system's number for the process.
func ProcessID() int { return unix.Getpid() }

// ThreadID is the system's number for the calling thread.
func ThreadID() int { return unix.Gettid() }

// OnMainThread reports whether the calling thread is the one that the process began with.
func OnMainThread() bool { return ThreadID() == ProcessID() }

// Alone reports whether the calling thread must not count on any other to run. That is never so here.
func Alone() bool { return false }

// HostName writes the machine's name into room, and returns its length.
func HostName(room []byte) int {
	var names unix.Utsname
	_, _, _ = unix.RawSyscall(unix.SYS_UNAME, uintptr(unsafe.Pointer(&names)), 0, 0)
	return copy(room, String(&names.Nodename[0]))
}

// WriteOutput writes to standard output in one piece, after what the program has printed through stdio.
func WriteOutput(text []byte) {
	stdout := Address(C.stdout)
	CallKeepingErrno(uintptr(C.fwrite), Address(unsafe.SliceData(text)), 1, uintptr(len(text)), stdout)
	CallKeepingErrno(uintptr(C.fflush), stdout, 0, 0, 0)
	runtime.KeepAlive(text)
}

// ReadLines calls visit with each line of a file, until it returns false. The parts of the path are joined as they are.
// A line lasts only for its call. A file that cannot be read has no lines.
func ReadLines(visit func(line string) bool, path ...string) {
	room := NewSlice[byte](unix.PathMax)
	defer func() { FreeSlice(room) }()
	n := 0
	for _, part := range path {
		n += copy(room[n:], part)
	}
	directory := unix.AT_FDCWD
	file, _, errno := unix.RawSyscall(unix.SYS_OPENAT, uintptr(directory), uintptr(unsafe.Pointer(&room[0])), unix.O_RDONLY|unix.O_CLOEXEC)
	if errno != 0 { // as for a path that fills the room, and so has no end
		return
	}
	defer unix.RawSyscallNoError(unix.SYS_CLOSE, file, 0, 0)

	for held := 0; ; {
		room = Grow(room, held+1)
		got, _, errno := unix.RawSyscall(unix.SYS_READ, file, uintptr(unsafe.Pointer(&room[held])), uintptr(len(room)-held))
		if errno != 0 || got == 0 {
			if errno == 0 && held > 0 {
				visit(unsafe.String(&room[0], held))
			}
			return
		}
		rest := room[:held+int(got)]
		for end := bytes.IndexByte(rest, '\n'); end >= 0; end = bytes.IndexByte(rest, '\n') {
			if !visit(unsafe.String(&rest[0], end)) {
				return
			}
			rest = rest[end+1:]
		}
		held = copy(room, rest)
	}
}
