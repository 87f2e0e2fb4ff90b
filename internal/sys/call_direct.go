//go:build direct

package sys

/*
extern void *weft_call_func, *weft_call_many_func, *weft_pause_func, *weft_ticks_func, *weft_prefetch_write_func;
extern void *weft_float_control_func, *weft_set_float_control_func, *weft_await_loads_func;
*/
import "C"

import (
	"runtime"
	"unsafe"
)

// Direct reports whether this is the library's own build, without the Go runtime.
const Direct = true

// thunk is a routine of cshim's as a func value.
func thunk[F any](word *unsafe.Pointer) F { return *(*F)(unsafe.Pointer(&word)) }

// Call calls the C function at fn on the current stack. A function that takes fewer arguments ignores the rest.
func Call(fn, a, b, c, d uintptr) uintptr {
	word := &C.weft_call_func
	return (*(*func(fn, a, b, c, d uintptr) uintptr)(unsafe.Pointer(&word)))(fn, a, b, c, d)
}

// CallMany calls fn(a, b, rest...). The capacity of rest is at least MinCapacity.
func CallMany(fn, a, b uintptr, rest []uintptr) uintptr {
	result := thunk[func(fn, a, b, rest uintptr, n int) uintptr](&C.weft_call_many_func)(
		fn, a, b, uintptr(unsafe.Pointer(unsafe.SliceData(rest))), len(rest))
	runtime.KeepAlive(rest)
	return result
}

// Pause tells the CPU that the thread is spinning.
func Pause() { thunk[func()](&C.weft_pause_func)() }

// Ticks reads the CPU's own clock, which is cheaper than Now and serves only to compare short spans on one thread.
func Ticks() uint64 { return thunk[func() uint64](&C.weft_ticks_func)() }

// AwaitLoads keeps a following Ticks from overtaking the loads that came before.
func AwaitLoads() { thunk[func()](&C.weft_await_loads_func)() }

// PrefetchForWrite starts to fetch a cache line that the thread will soon write.
func PrefetchForWrite(address uintptr) { thunk[func(uintptr)](&C.weft_prefetch_write_func)(address) }

// FloatControl is the thread's rounding mode, exception masks and treatment of denormals.
func FloatControl() uint64 { return thunk[func() uint64](&C.weft_float_control_func)() }

// SetFloatControl takes on a result of FloatControl.
func SetFloatControl(control uint64) { thunk[func(uint64)](&C.weft_set_float_control_func)(control) }
