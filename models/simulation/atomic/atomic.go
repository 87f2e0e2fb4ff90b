// Package atomic stands in for sync/atomic on the simulated machine, where only one core runs at a time.
// Each operation is one access, so the compiler must not report its parts.
package atomic

import (
	"unsafe"

	"weft/models/simulation/machine"
)

// The types of sync/atomic.
type (
	Bool           = cell[bool]
	Int32          = number[int32]
	Int64          = number[int64]
	Uint32         = number[uint32]
	Uint64         = number[uint64]
	Uintptr        = number[uintptr]
	Pointer[T any] struct{ cell[*T] }
)

type cell[T comparable] struct{ value T }

//go:norace
func (c *cell[T]) access(write bool) *T {
	machine.Access(uintptr(unsafe.Pointer(c)), 1, write)
	return &c.value
}

//go:norace
func (c *cell[T]) Load() T { return *c.access(false) }

func (c *cell[T]) Store(value T) { c.Swap(value) }

//go:norace
func (c *cell[T]) Swap(value T) T {
	old := *c.access(true)
	c.value = value
	return old
}

// CompareAndSwap takes the line for writing even if it fails.
//
//go:norace
func (c *cell[T]) CompareAndSwap(old, value T) bool {
	equal := *c.access(true) == old
	if equal {
		c.value = value
	}
	return equal
}

type number[T int32 | int64 | uint32 | uint64 | uintptr] struct{ cell[T] }

//go:norace
func (n *number[T]) Add(delta T) T {
	*n.access(true) += delta
	return n.value
}

func (n *number[T]) And(mask T) T { return n.Swap(n.take() & mask) }
func (n *number[T]) Or(mask T) T  { return n.Swap(n.take() | mask) }

// take makes the line the core's own, so that no other core runs before its next write there.
//
//go:norace
func (n *number[T]) take() T { return *n.access(true) }
