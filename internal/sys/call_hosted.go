//go:build !direct

package sys

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/purego"
)

// Direct reports whether this is the library's own build, without the Go runtime.
const Direct = false

var (
	callbacks    sync.Map // of func(...uintptr) uintptr
	lastCallback atomic.Uintptr
)

// Callback gives a Go function an address for Call, so that a test can stand in for the program's C code
// in sight of the race detector.
func Callback(fn func(args ...uintptr) uintptr) uintptr {
	address := -lastCallback.Add(1) // where no C function lies
	callbacks.Store(address, fn)
	return address
}

// Call calls the C function at fn. A function that takes fewer arguments ignores the rest.
//
//go:uintptrescapes
func Call(fn, a, b, c, d uintptr) uintptr { return CallMany(fn, a, b, []uintptr{c, d}) }

// CallMany calls fn(a, b, rest...).
//
//go:uintptrescapes
func CallMany(fn, a, b uintptr, rest []uintptr) uintptr {
	args := append([]uintptr{a, b}, rest...)
	if callback, ok := callbacks.Load(fn); ok {
		return callback.(func(...uintptr) uintptr)(args...)
	}
	result, _, _ := purego.SyscallN(fn, args...)
	return result
}

// Pause lets other goroutines run, since tests have more of them than cores.
func Pause() { runtime.Gosched() }

var start = time.Now()

// TickSlowdown divides the rate of Ticks by a power of two, so that code under the race detector can seem brief.
var TickSlowdown atomic.Uint32

// Ticks counts at about the rate of a CPU's clock.
func Ticks() uint64 { return uint64(3*time.Since(start)) >> TickSlowdown.Load() }

// AwaitLoads serves only to sharpen Ticks, which hosted code does without.
func AwaitLoads() {}

// PrefetchForWrite is only a hint, which hosted code does without.
func PrefetchForWrite(uintptr) {}

// FloatControl is the same for all goroutines.
func FloatControl() uint64 { return 0 }

// SetFloatControl takes on a result of FloatControl.
func SetFloatControl(uint64) {}
