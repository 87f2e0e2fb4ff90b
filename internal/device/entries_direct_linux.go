//go:build direct

package device

/*
#include <pthread.h>
extern void weft_device_task(void), weft_helper(void);
*/
import "C"

import (
	"runtime"

	"weft/internal/sys"
)

// actEntry is the address of Act.
func actEntry() uintptr { return uintptr(C.weft_device_task) }

// startHelper starts a thread that calls Help, and reports whether it could.
func startHelper(stackSize uintptr) bool {
	var attributes C.pthread_attr_t
	var thread C.pthread_t
	a := sys.Address(&attributes)
	sys.Call(uintptr(C.pthread_attr_init), a, 0, 0, 0)
	sys.Call(uintptr(C.pthread_attr_setdetachstate), a, C.PTHREAD_CREATE_DETACHED, 0, 0)
	sys.Call(uintptr(C.pthread_attr_setstacksize), a, stackSize, 0, 0)
	status := int32(sys.CallKeepingErrno(uintptr(C.pthread_create), sys.Address(&thread), a, uintptr(C.weft_helper), 0))
	sys.Call(uintptr(C.pthread_attr_destroy), a, 0, 0, 0)
	runtime.KeepAlive(&attributes)
	runtime.KeepAlive(&thread)
	return status == 0
}
