//go:build direct

package sys

import (
	"math/bits"
	"unsafe"
)

// New returns a zeroed T that starts a cache line. If memory has run out, it ends the program.
func New[T any]() *T { return NewWithTail[T](0) }

// NewWithTail is New with more bytes behind the T, which are not zeroed.
func NewWithTail[T any](tail uintptr) *T {
	var zero T
	p := At[T](mustAllocate(unsafe.Sizeof(zero) + tail))
	clear(unsafe.Slice(p, 1))
	return p
}

// NewSlice is New for n elements.
func NewSlice[T any](n int) []T {
	var zero T
	overflow, size := bits.Mul(uint(n), uint(unsafe.Sizeof(zero)))
	if overflow != 0 {
		size = ^uint(0)
	}
	s := SliceAt[T](mustAllocate(uintptr(size)), n)
	clear(s)
	return s
}

// Free releases a result of New, or nothing for nil.
func Free[T any](p *T) { Release(Address(p)) }

// FreeSlice releases a result of NewSlice, or nothing for nil.
func FreeSlice[T any](s []T) { Free(unsafe.SliceData(s)) }

func mustAllocate(size uintptr) uintptr {
	address := Allocate(max(size, AlignUp(size, CacheLine), 1), CacheLine)
	if address == 0 {
		Fatal("out of memory")
	}
	return address
}
