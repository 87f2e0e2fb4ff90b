package sys

/*
#cgo CFLAGS: -fno-builtin-fwrite
#include <stdio.h>
#include <windows.h>
extern DWORD weft_loading_thread;
extern void weft_holds_loader_lock(void);
*/
import "C"

import (
	"runtime"
	"unsafe"
)

// Environment yields each NAME=value of the environment, with the name in capitals, since Windows ignores its case.
// A string lasts only for its call.
func Environment(yield func(string) bool) {
	block := CallKeepingErrno(uintptr(C.GetEnvironmentStrings), 0, 0, 0, 0)
	var room []byte
	for at := block; block != 0 && *At[byte](at) != 0; {
		entry := String(At[byte](at))
		at += uintptr(len(entry)) + 1
		room = Grow(room, len(entry))
		for i := range copy(room, entry) {
			if room[i] == '=' {
				break
			} else if 'a' <= room[i] && room[i] <= 'z' {
				room[i] -= 'a' - 'A'
			}
		}
		if !yield(unsafe.String(&room[0], len(entry))) {
			break
		}
	}
	FreeSlice(room)
	CallKeepingErrno(uintptr(C.FreeEnvironmentStringsA), block, 0, 0, 0)
}

// StackLimit is the size that the main thread's stack may grow to, which the program was linked with.
func StackLimit() uintptr {
	program := Call(uintptr(C.GetModuleHandleW), 0, 0, 0, 0)
	headers := At[C.IMAGE_NT_HEADERS64](program + uintptr(At[C.IMAGE_DOS_HEADER](program).e_lfanew))
	return uintptr(headers.OptionalHeader.SizeOfStackReserve)
}

// ProcessID is the system's number for the process.
func ProcessID() int { return int(uint32(Call(uintptr(C.GetCurrentProcessId), 0, 0, 0, 0))) }

// ThreadID is the system's number for the calling thread.
func ThreadID() int { return int(uint32(Call(uintptr(C.GetCurrentThreadId), 0, 0, 0, 0))) }

// OnMainThread reports whether the calling thread is the one that loaded the library, as Windows singles out no other.
func OnMainThread() bool { return ThreadID() == int(C.weft_loading_thread) }

// Alone reports whether the calling thread must not count on any other to run. That is so in a DLL's constructors and
// destructors: no new thread runs until they return, and at exit all the others have been killed before them.
func Alone() bool { return succeeded(Call(uintptr(C.weft_holds_loader_lock), 0, 0, 0, 0)) }

// HostName writes the machine's name into room, and returns its length.
func HostName(room []byte) int {
	var name [256]byte
	size := uint32(len(name))
	CallKeepingErrno(uintptr(C.GetComputerNameExA), C.ComputerNameDnsHostname, Address(&name), Address(&size), 0)
	runtime.KeepAlive(&size)
	return copy(room, String(&name[0]))
}

// WriteOutput writes to standard output in one piece, after what the program has printed through stdio.
func WriteOutput(text []byte) {
	stdout := Call(uintptr(C.__acrt_iob_func), 1, 0, 0, 0)
	CallKeepingErrno(uintptr(C.fwrite), Address(unsafe.SliceData(text)), 1, uintptr(len(text)), stdout)
	CallKeepingErrno(uintptr(C.fflush), stdout, 0, 0, 0)
	runtime.KeepAlive(text)
}

// JobShare is the part of all the machine's CPU time that the process's job may use, or 0 if nothing caps that.
func JobShare() float64 {
	const (
		rateControl                         = 15 // JobObjectCpuRateControlInformation
		enabled, hardCap, minAndMax         = 0x1, 0x4, 0x10
		whole                       float64 = 10_000
	)
	var control struct{ flags, rate uint32 }
	callKeepingErrors(uintptr(C.QueryInformationJobObject), 0, rateControl, Address(&control), unsafe.Sizeof(control), 0, 0)
	runtime.KeepAlive(&control)
	switch control.flags & (enabled | hardCap | minAndMax) {
	case enabled | hardCap:
		return float64(control.rate) / whole
	case enabled | minAndMax:
		return float64(control.rate>>16) / whole
	}
	return 0
}
