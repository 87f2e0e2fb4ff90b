package kmp

import (
	"weft/internal/atomics"
	"weft/internal/atomics/op"
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/sys"
	"weft/internal/team"
)

// build/exports generates the typed __kmpc_atomic_* routines. Each passes its operation to the function for its types.

// AtomicFixed1 updates an int8.
//
//weft:export weft_atomic_fixed1
func AtomicFixed1(x *int8, e int8, o op.Op) int8 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed1u updates a uint8.
//
//weft:export weft_atomic_fixed1u
func AtomicFixed1u(x *uint8, e uint8, o op.Op) uint8 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed2 updates an int16.
//
//weft:export weft_atomic_fixed2
func AtomicFixed2(x *int16, e int16, o op.Op) int16 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed2u updates a uint16.
//
//weft:export weft_atomic_fixed2u
func AtomicFixed2u(x *uint16, e uint16, o op.Op) uint16 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed4 updates an int32.
//
//weft:export weft_atomic_fixed4
func AtomicFixed4(x *int32, e int32, o op.Op) int32 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed4u updates a uint32.
//
//weft:export weft_atomic_fixed4u
func AtomicFixed4u(x *uint32, e uint32, o op.Op) uint32 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed8 updates an int64.
//
//weft:export weft_atomic_fixed8
func AtomicFixed8(x *int64, e int64, o op.Op) int64 { return atomics.UpdateInteger(x, e, o) }

// AtomicFixed8u updates a uint64.
//
//weft:export weft_atomic_fixed8u
func AtomicFixed8u(x *uint64, e uint64, o op.Op) uint64 { return atomics.UpdateInteger(x, e, o) }

// AtomicFloat4 updates a float32.
//
//weft:export weft_atomic_float4
func AtomicFloat4(x *float32, e float32, o op.Op) float32 { return atomics.UpdateReal(x, e, o) }

// AtomicFloat8 updates a float64.
//
//weft:export weft_atomic_float8
func AtomicFloat8(x *float64, e float64, o op.Op) float64 { return atomics.UpdateReal(x, e, o) }

// AtomicFloat4ByFloat8 updates a float32 by a float64.
//
//weft:export weft_atomic_float4_float8
func AtomicFloat4ByFloat8(x *float32, e float64, o op.Op) float32 { return atomics.UpdateReal(x, e, o) }

// AtomicFixed1ByFloat8 updates an int8 by a float64.
//
//weft:export weft_atomic_fixed1_float8
func AtomicFixed1ByFloat8(x *int8, e float64, o op.Op) int8 { return atomics.UpdateReal(x, e, o) }

// AtomicFixed2ByFloat8 updates an int16 by a float64.
//
//weft:export weft_atomic_fixed2_float8
func AtomicFixed2ByFloat8(x *int16, e float64, o op.Op) int16 { return atomics.UpdateReal(x, e, o) }

// AtomicFixed4ByFloat8 updates an int32 by a float64.
//
//weft:export weft_atomic_fixed4_float8
func AtomicFixed4ByFloat8(x *int32, e float64, o op.Op) int32 { return atomics.UpdateReal(x, e, o) }

// AtomicFixed8ByFloat8 updates an int64 by a float64.
//
//weft:export weft_atomic_fixed8_float8
func AtomicFixed8ByFloat8(x *int64, e float64, o op.Op) int64 { return atomics.UpdateReal(x, e, o) }

// AtomicCmplx4 updates a complex64.
//
//weft:export weft_atomic_cmplx4
func AtomicCmplx4(x *complex64, e *complex64, o op.Op, result *complex64) {
	*result = atomics.UpdateComplex(x, *e, o)
}

// AtomicCmplx8 updates a complex128.
//
//weft:export weft_atomic_cmplx8
func AtomicCmplx8(x *complex128, e *complex128, o op.Op, result *complex128) {
	*result = atomics.UpdateComplex(x, *e, o)
}

// AtomicCmplx4ByCmplx8 updates a complex64 by a complex128.
//
//weft:export weft_atomic_cmplx4_cmplx8
func AtomicCmplx4ByCmplx8(x *complex64, e *complex128, o op.Op, result *complex64) {
	*result = atomics.UpdateComplex(x, *e, o)
}

// AtomicCompareAndSwap is behind the *_cas routines. It returns the old value.
//
//weft:export weft_atomic_cas
func AtomicCompareAndSwap(x uintptr, expected, desired int64, size uintptr) int64 {
	switch size {
	case 1:
		return int64(atomics.CompareAndSwap(sys.At[int8](x), int8(expected), int8(desired)))
	case 2:
		return int64(atomics.CompareAndSwap(sys.At[int16](x), int16(expected), int16(desired)))
	case 4:
		return int64(atomics.CompareAndSwap(sys.At[int32](x), int32(expected), int32(desired)))
	}
	return atomics.CompareAndSwap(sys.At[int64](x), expected, desired)
}

// Atomic1 updates 8 bits through a function of the caller's.
//
//weft:export __kmpc_atomic_1
func Atomic1(_ uintptr, _ int32, x *uint8, operand, combine uintptr) {
	atomics.Combine(x, operand, combine)
}

// Atomic2 updates 16 bits through a function of the caller's.
//
//weft:export __kmpc_atomic_2
func Atomic2(_ uintptr, _ int32, x *uint16, operand, combine uintptr) {
	atomics.Combine(x, operand, combine)
}

// Atomic4 updates 32 bits through a function of the caller's.
//
//weft:export __kmpc_atomic_4
func Atomic4(_ uintptr, _ int32, x *uint32, operand, combine uintptr) {
	atomics.Combine(x, operand, combine)
}

// Atomic8 updates 64 bits through a function of the caller's.
//
//weft:export __kmpc_atomic_8
func Atomic8(_ uintptr, _ int32, x *uint64, operand, combine uintptr) {
	atomics.Combine(x, operand, combine)
}

// AtomicWide does so for anything larger.
//
//weft:export __kmpc_atomic_16 __kmpc_atomic_10 __kmpc_atomic_20 __kmpc_atomic_32
func AtomicWide(_ uintptr, _ int32, x, operand, combine uintptr) {
	atomics.CombineWide(x, operand, combine)
}

// AtomicStart begins an update that the compiler does itself.
//
//weft:export __kmpc_atomic_start
func AtomicStart(t *team.Thread) { t.SetLock(event.Atomic, &lock.Atomic.Lock, 0) }

// AtomicEnd ends it.
//
//weft:export __kmpc_atomic_end
func AtomicEnd(t *team.Thread) { t.UnsetLock(event.Atomic, &lock.Atomic.Lock) }
