// Package atomics is the updates behind the __kmpc_atomic_* family. An object within one aligned word is updated by
// compare-and-swap. Any other is updated under the lock that gcc's code takes for it, so the two agree.
package atomics

import (
	"runtime"
	"unsafe"

	"weft/internal/atomics/op"
	"weft/internal/lock"
	"weft/internal/sys"
)

// An Integer is any type that the fixed* routines update.
type Integer interface {
	int8 | uint8 | int16 | uint16 | int32 | uint32 | int64 | uint64
}

// A Real is an ordered type.
type Real interface{ Integer | float32 | float64 }

// A Number is a type with arithmetic.
type Number interface{ Real | complex64 | complex128 }

// Modify replaces *x with change(*x), and returns the old value or, with op.CaptureNew, the new one.
// It writes nothing if the bits stay the same, so it can read a constant.
func Modify[T any](x *T, o op.Op, change func(T) T) T {
	var old, updated T
	if c := (cell{sys.Address(x), unsafe.Sizeof(old)}); c.lockFree() {
		for pauses := shortestBackoff; ; pauses = backOff(pauses) {
			word := c.load()
			old = fromBits[T](word >> c.shift())
			updated = change(old)
			if next := c.replace(word, toBits(updated)); next == word || c.compareAndSwap(word, next) {
				break
			}
		}
	} else {
		lock.Atomic.Acquire(nil)
		old = *x
		if updated = change(old); o != op.Read {
			*x = updated
		}
		lock.Atomic.Release()
	}
	if o&op.CaptureNew != 0 {
		return updated
	}
	return old
}

// Arithmetic is x o e, for what every Number has.
func Arithmetic[T Number](o op.Op, x, e T) T {
	if o&op.Reversed != 0 {
		x, e = e, x
	}
	switch o.Operator() {
	case op.Add:
		return x + e
	case op.Sub:
		return x - e
	case op.Mul:
		return x * e
	case op.Div:
		return x / e
	case op.Write:
		return e
	}
	return x
}

// ordered adds Min and Max, which as in C keep x if either is not a number.
func ordered[T Real](o op.Op, x, e T) T {
	if o.Operator() == op.Min && e < x || o.Operator() == op.Max && e > x {
		return e
	}
	return Arithmetic(o, x, e)
}

func integer[T Integer](o op.Op, x, e T) T {
	if o&op.Reversed != 0 {
		x, e = e, x
	}
	switch o.Operator() {
	case op.And:
		return x & e
	case op.Or:
		return x | e
	case op.Xor:
		return x ^ e
	case op.Eqv:
		return x ^ ^e
	case op.ShiftLeft:
		return x << uint64(e)
	case op.ShiftRight:
		return x >> uint64(e)
	case op.LogicalAnd:
		return truth[T](x != 0 && e != 0)
	case op.LogicalOr:
		return truth[T](x != 0 || e != 0)
	case op.Div:
		if e == 0 {
			sys.Fatal("an atomic update divides an integer by zero")
		}
	}
	return ordered(o.Operator(), x, e)
}

func truth[T Integer](b bool) T {
	if b {
		return 1
	}
	return 0
}

// UpdateInteger is any operation on an integer.
func UpdateInteger[T Integer](x *T, e T, o op.Op) T {
	return Modify(x, o, func(old T) T { return integer(o, old, e) })
}

// UpdateReal is an operation that is worked out in the operand's type E.
func UpdateReal[T, E Real](x *T, e E, o op.Op) T {
	return Modify(x, o, func(old T) T { return T(ordered(o, E(old), e)) })
}

// UpdateComplex is UpdateReal for complex numbers.
func UpdateComplex[T, E complex64 | complex128](x *T, e E, o op.Op) T {
	return Modify(x, o, func(old T) T { return T(Arithmetic(o, E(old), e)) })
}

// CompareAndSwap stores desired if *x is expected, and returns what *x was.
func CompareAndSwap[T Integer](x *T, expected, desired T) T {
	return Modify(x, op.Write, func(old T) T {
		if old == expected {
			return desired
		}
		return old
	})
}

// Combine updates an object through the C function combine(result, old, operand), which may be called several times.
func Combine[T Integer](x *T, operand, combine uintptr) {
	Modify(x, op.Write, func(old T) (updated T) {
		sys.Call(combine, sys.Address(&updated), sys.Address(&old), operand, 0)
		runtime.KeepAlive(&old)
		runtime.KeepAlive(&updated)
		return updated
	})
}

// CombineWide is Combine for an object of more than eight bytes.
func CombineWide(x, operand, combine uintptr) {
	lock.Atomic.Acquire(nil)
	sys.Call(combine, x, x, operand, 0)
	lock.Atomic.Release()
}
