// Package sys is all that the runtime knows of the operating system and the CPU. Files are chosen by suffix, and by
// one build tag. With the tag direct, the code runs on C threads without the Go runtime. Without it the code is
// "hosted": ordinary Go, for go test, the race detector and the weft command.
package sys

import "unsafe"

// CacheLine is the unit in which cores exchange memory.
const CacheLine = 64

// Pad keeps the fields on either side of it out of each other's cache lines. It is two, since CPUs fetch them in pairs.
type Pad [2 * CacheLine]byte

// Golden is 2⁶⁴ over the golden ratio. Multiplying a key by it spreads the key over the high bits.
const Golden = 0x9e3779b97f4a7c15

// Everyone is the count that makes Wake wake all sleepers.
const Everyone = 1<<31 - 1

// At is the T at an address that came from C.
//
//go:nocheckptr
func At[T any](address uintptr) *T { return (*T)(unsafe.Pointer(address)) }

// SliceAt is the array of n Ts at an address that came from C.
func SliceAt[T any](address uintptr, n int) []T { return unsafe.Slice(At[T](address), n) }

// Address is a pointer as C takes it. A caller that passes a local's address keeps it with runtime.KeepAlive.
func Address[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

// String is the text of a C string, not a copy of it. A null pointer is the empty string.
func String(p *byte) string {
	n := 0
	for p != nil && *(*byte)(unsafe.Add(unsafe.Pointer(p), n)) != 0 {
		n++
	}
	return unsafe.String(p, n)
}

// CString is the address of a string that a zero byte ends or follows.
func CString(s string) uintptr { return Address(unsafe.StringData(s)) }

// AlignUp rounds n up to a multiple of a power of two.
func AlignUp(n, alignment uintptr) uintptr { return (n + alignment - 1) &^ (alignment - 1) }

// MinCapacity is how many words CallMany reads from its slice, whatever the length: it fills every argument register.
const MinCapacity = 4
