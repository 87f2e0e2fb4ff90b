//go:build direct

package sys

/*
#define _GNU_SOURCE
#include <link.h>
#include <pthread.h>
extern void weft_thread_exit(void);
extern void weft_add_thread_local_size(void);
*/
import "C"

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// startThread starts a detached thread that calls the C function at entry, and reports whether it could.
func startThread(entry, argument, stackSize uintptr) bool {
	var attributes C.pthread_attr_t
	var thread C.pthread_t
	a := Address(&attributes)
	Call(uintptr(C.pthread_attr_init), a, 0, 0, 0)
	Call(uintptr(C.pthread_attr_setdetachstate), a, C.PTHREAD_CREATE_DETACHED, 0, 0)
	Call(uintptr(C.pthread_attr_setstacksize), a, stackSize+threadLocalBytes, 0, 0)
	status := int32(CallKeepingErrno(uintptr(C.pthread_create), Address(&thread), a, entry, argument))
	Call(uintptr(C.pthread_attr_destroy), a, 0, 0, 0)
	runtime.KeepAlive(&attributes)
	runtime.KeepAlive(&thread)
	return status == 0
}

// threadLocalSize is about what glibc takes out of each stack for thread-local storage, which holds threadprivate data.
func threadLocalSize() (size uintptr) {
	VisitModules(uintptr(C.weft_add_thread_local_size), Address(&size))
	runtime.KeepAlive(&size)
	return size
}

// AddThreadLocalSize is threadLocalSize's visit to one loaded module.
//
//weft:export weft_add_thread_local_size
func AddThreadLocalSize(module *C.struct_dl_phdr_info, _ uintptr, size *uintptr) int32 {
	for _, segment := range unsafe.Slice(module.dlpi_phdr, module.dlpi_phnum) {
		if segment.p_type == C.PT_TLS {
			*size += uintptr(segment.p_memsz + segment.p_align)
		}
	}
	return 0
}

// NameThread names the calling thread for debuggers and top. The name ends in a zero byte.
func NameThread(name string) {
	_, _, _ = unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_NAME, uintptr(unsafe.Pointer(unsafe.StringData(name))), 0)
}

var (
	exitKey    C.pthread_key_t
	hasExitKey bool
	// Measured once, since a forked child may find the loader's lock taken for ever.
	threadLocalBytes uintptr
)

// WatchProcess arranges the calls around a fork, and prepares for WatchThread. It is called as the runtime starts.
func WatchProcess() {
	threadLocalBytes = threadLocalSize()
	hasExitKey = int32(Call(uintptr(C.pthread_key_create), Address(&exitKey), uintptr(C.weft_thread_exit), 0, 0)) == 0
	watchForks()
}

// WatchThread arranges a call of weft_thread_exit with state when the calling thread ends.
func WatchThread[T any](state *T) {
	if hasExitKey {
		CallKeepingErrno(uintptr(C.pthread_setspecific), uintptr(exitKey), Address(state), 0, 0)
	}
}
