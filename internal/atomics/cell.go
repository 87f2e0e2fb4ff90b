package atomics

import (
	"sync/atomic"
	"unsafe"

	"weft/internal/sys"
)

// A cell is an object of at most eight bytes, seen through the aligned word around it. Go has no narrower
// compare-and-swap, and some CPUs have no unaligned one. All supported CPUs are little-endian.
type cell struct{ address, size uintptr }

// lockFree reports whether the object lies within one word.
func (c cell) lockFree() bool { return c.address%8+c.size <= 8 }

// narrow reports whether a 32-bit word holds the object, so that fewer of its neighbours are touched.
func (c cell) narrow() bool { return c.address%4+c.size <= 4 }

// load gives the whole word.
func (c cell) load() uint64 {
	if c.narrow() {
		return uint64(sys.At[atomic.Uint32](c.address &^ 3).Load())
	}
	return sys.At[atomic.Uint64](c.address &^ 7).Load()
}

func (c cell) compareAndSwap(old, updated uint64) bool {
	if c.narrow() {
		return sys.At[atomic.Uint32](c.address&^3).CompareAndSwap(uint32(old), uint32(updated))
	}
	return sys.At[atomic.Uint64](c.address&^7).CompareAndSwap(old, updated)
}

// shift is the number of bits below the object in its word.
func (c cell) shift() uintptr {
	if c.narrow() {
		return c.address % 4 * 8
	}
	return c.address % 8 * 8
}

// replace is the word with the low bits of value in the object's place.
func (c cell) replace(word, value uint64) uint64 {
	mask := ^uint64(0) >> ((64 - 8*c.size) & 63) << c.shift()
	return word&^mask | value<<c.shift()&mask
}

func fromBits[T any](bits uint64) T { return *(*T)(unsafe.Pointer(&bits)) }

func toBits[T any](value T) (bits uint64) {
	switch p := unsafe.Pointer(&value); unsafe.Sizeof(value) {
	case 1:
		return uint64(*(*uint8)(p))
	case 2:
		return uint64(*(*uint16)(p))
	case 4:
		return uint64(*(*uint32)(p))
	default:
		return *(*uint64)(p)
	}
}

// In pauses. The benchmark's atomic-double chose them.
const shortestBackoff, longestBackoff = 16, 128

// backOff lets the thread that won keep the cache line for a few more updates, and returns the next wait.
func backOff(pauses int) int {
	for range pauses {
		sys.Pause()
	}
	return min(2*pauses, longestBackoff)
}
