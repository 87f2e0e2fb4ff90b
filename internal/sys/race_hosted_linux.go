//go:build race && !direct

package sys

/*
#define _GNU_SOURCE
#include <sched.h>
#include <time.h>
*/
import "C"

import (
	"math/rand/v2"

	"golang.org/x/sys/unix"
)

// The race detector takes any two calls of C for synchronised, which would hide races from it.
// So the calls that every wait makes stay in Go.
func init() {
	callbacks.Store(uintptr(C.clock_gettime), func(args ...uintptr) uintptr {
		_ = unix.ClockGettime(int32(args[0]), At[unix.Timespec](args[1]))
		return 0
	})
	// A goroutine has no CPU of its own, and goroutines that seemed to share one would meet in its word.
	callbacks.Store(uintptr(C.sched_getcpu), func(...uintptr) uintptr { return rand.N[uintptr](1024) })
}
