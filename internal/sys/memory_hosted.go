//go:build !direct

package sys

import (
	"reflect"
	"sync"
	"unsafe"
)

// Hosted memory is on the Go heap, where the race detector sees it. It stays in live until it is freed,
// since the runtime may hold nothing but its address.
var live sync.Map

func keep[T any](p *T) *T {
	live.Store(unsafe.Pointer(p), nil)
	return p
}

// New returns a zeroed T.
func New[T any]() *T { return keep(new(T)) }

// NewWithTail is New with more bytes behind the T.
func NewWithTail[T any](tail uintptr) *T {
	return keep((*T)(reflect.New(reflect.StructOf([]reflect.StructField{
		{Name: "Head", Type: reflect.TypeFor[T]()},
		{Name: "Tail", Type: reflect.ArrayOf(int(tail), reflect.TypeFor[byte]())},
	})).UnsafePointer()))
}

// NewSlice is New for n elements.
func NewSlice[T any](n int) []T {
	s := make([]T, n)
	keep(unsafe.SliceData(s))
	return s
}

// Free releases a result of New, or nothing for nil.
func Free[T any](p *T) { live.Delete(unsafe.Pointer(p)) }

// FreeSlice releases a result of NewSlice, or nothing for nil.
func FreeSlice[T any](s []T) { Free(unsafe.SliceData(s)) }
