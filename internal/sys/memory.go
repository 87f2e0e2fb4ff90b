package sys

import (
	"sync/atomic"
	"unsafe"
)

// lasting lists the results of NewLasting.
var lasting atomic.Pointer[keepsake]

type keepsake struct {
	object unsafe.Pointer
	next   *keepsake
}

// NewLasting is New for what is never freed. A leak checker finds a pointer to it even when the runtime has dropped
// its own, as a forked child does.
func NewLasting[T any]() *T {
	p, k := New[T](), New[keepsake]()
	k.object = unsafe.Pointer(p)
	k.next = lasting.Swap(k)
	return p
}

// Grow returns s, a result of NewSlice or nil, with a length of at least n. It keeps the contents and may move them.
func Grow[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	grown := NewSlice[T](max(n, 2*len(s)))
	copy(grown, s)
	FreeSlice(s)
	return grown
}
