//go:build !direct || !amd64

package sys

import "sync/atomic"

// StoreRelease32 stores after all of the thread's earlier accesses. Later loads may overtake it.
func StoreRelease32(word *atomic.Uint32, value uint32) { word.Store(value) }

// StoreRelease64 is StoreRelease32 for 64 bits.
func StoreRelease64(word *atomic.Uint64, value uint64) { word.Store(value) }

// StoreReleasePointer is StoreRelease32 for a pointer.
func StoreReleasePointer[T any](word *atomic.Pointer[T], value *T) { word.Store(value) }
