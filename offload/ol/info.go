package ol

import (
	"unsafe"

	"github.com/ebitengine/purego"
)

// A Describer returns the bytes of one property of a subject.
type Describer func(subject Handle, property uint32) ([]byte, Result)

// Text is the value of a property that is a string.
func Text(text string) []byte { return append([]byte(text), 0) }

// Value is the value of a property that has a fixed size.
func Value[T any](value T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&value)), unsafe.Sizeof(value))
}

// UnknownProperty is the failure for a property that no subject of that kind has.
func UnknownProperty(noun string, property uint32) Result {
	return Fail(InvalidEnumeration, "%d is not a %s property", int32(property), noun)
}

// Info is an InfoQuery.
func (describe Describer) Info(subject Handle, property uint32, size uintptr, out unsafe.Pointer) Result {
	value, result := describe(subject, property)
	switch {
	case result != Success:
		return result
	case size > 0 && out == nil:
		return NullPointer("property value")
	case size < uintptr(len(value)):
		return Fail(InvalidSize, "the property needs %d bytes, but the buffer has %d", len(value), size)
	}
	copy(unsafe.Slice((*byte)(out), len(value)), value)
	return Success
}

// Size is a SizeQuery.
func (describe Describer) Size(subject Handle, property uint32, out *uintptr) Result {
	value, result := describe(subject, property)
	switch {
	case result != Success:
		return result
	case out == nil:
		return NullPointer("property size")
	}
	*out = uintptr(len(value))
	return Success
}

// Visit calls the C callback of an iteration, and reports whether to go on.
func Visit(callback Address, item Handle, userData Address) bool {
	proceed, _, _ := purego.SyscallN(callback, item, userData)
	return uint8(proceed) != 0 // a C bool fills only the low byte of its register
}
