//go:build direct

package sys

import (
	"sync/atomic"
	"unsafe"
)

// Every store on amd64 has release order, and the compiler keeps stores in program order. The stores of sync/atomic
// are XCHG, which also waits for the cache line.

// StoreRelease32 stores after all of the thread's earlier accesses. Later loads may overtake it.
func StoreRelease32(word *atomic.Uint32, value uint32) { *(*uint32)(unsafe.Pointer(word)) = value }

// StoreRelease64 is StoreRelease32 for 64 bits.
func StoreRelease64(word *atomic.Uint64, value uint64) { *(*uint64)(unsafe.Pointer(word)) = value }

// StoreReleasePointer is StoreRelease32 for a pointer.
func StoreReleasePointer[T any](word *atomic.Pointer[T], value *T) {
	*(**T)(unsafe.Pointer(word)) = value
}
