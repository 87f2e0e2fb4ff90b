// Package threadprivate keeps threadprivate variables for compilers that do not use thread-local storage for them:
// flang, Intel's, and clang with -fnoopenmp-use-tls. A variable is known by the address of its original.
package threadprivate

import (
	"slices"

	"weft/internal/addresses"
	"weft/internal/lock"
	"weft/internal/sys"
)

// A Class is how C++ makes and ends a variable's copies. Any of the functions may be 0.
type Class struct {
	Construct uintptr // (copy, Length)
	Copy      uintptr // (copy, source, Length), which no compiler passes together with Construct
	Destroy   uintptr // (copy, Length)
	Length    uintptr // of an array; a scalar's functions ignore it
}

type variable struct {
	Class
	size  uintptr // 0 until a thread first asks for it
	image []byte  // the original as it was then, or nil if that was all zeros
}

var variables addresses.Map[variable]

// Register gives a variable its class.
func Register(original uintptr, class Class) {
	lock.Of(&variables).Acquire(nil)
	variables.Add(original).Class = class
	lock.Of(&variables).Release()
}

// describe records a variable's initial value before the thread that owns the original can have changed it.
func describe(original, size uintptr) variable {
	lock.Of(&variables).Acquire(nil)
	v := variables.Add(original)
	if v.size == 0 {
		v.size = size
		if bytes := sys.SliceAt[byte](original, int(size)); slices.ContainsFunc(bytes, func(b byte) bool { return b != 0 }) {
			v.image = sys.NewSlice[byte](len(bytes))
			copy(v.image, bytes)
		}
	}
	described := *v
	lock.Of(&variables).Release()
	if size > described.size {
		sys.Fatal("a threadprivate common block is declared with different sizes")
	}
	return described
}

// Copies are one thread's. The zero value has none.
type Copies struct {
	byOriginal addresses.Map[view]
	newest     *owned
}

type view struct{ address, size uintptr }

type owned struct {
	Class
	address uintptr
	older   *owned
}

// Find is the thread's copy of a variable, or 0 if Make must be called.
func (c *Copies) Find(original, size uintptr) uintptr {
	if v := c.byOriginal.Find(original); v != nil && size <= v.size {
		return v.address
	}
	return 0
}

// Recent is the copies that a thread looked up last, where cshim/threadprivate.c finds them without entering Go.
type Recent [256]struct{ original, address uintptr }

// Note records a lookup. The site is the address of a word that the compiler sets aside for each variable. Those words
// tend to lie side by side, so they seldom collide.
func (r *Recent) Note(site, original, address uintptr) {
	entry := &r[site/8%uintptr(len(r))]
	entry.original, entry.address = original, address
}

// largestAlignment bounds the guess at a variable's alignment, which only the original's address shows.
const largestAlignment = 4096

// Make gives the thread its copy of a variable. The initial thread's copy is the original.
func (c *Copies) Make(original, size uintptr, initial bool) uintptr {
	v, address := describe(original, size), original
	if !initial {
		alignment := min(max(original&-original, sys.CacheLine), largestAlignment)
		if address = sys.Allocate(sys.AlignUp(max(v.size, 1), sys.CacheLine), alignment); address == 0 {
			sys.Fatal("out of memory for a threadprivate variable")
		}
		bytes := sys.SliceAt[byte](address, int(v.size))
		clear(bytes[copy(bytes, v.image):])
	}
	*c.byOriginal.Add(original) = view{address, v.size} // first, since a constructor may use the variable
	if initial {
		return address
	}
	if v.Construct != 0 {
		sys.Call(v.Construct, address, v.Length, 0, 0)
	} else if v.Copy != 0 {
		sys.Call(v.Copy, address, original, v.Length, 0)
	}
	o := sys.New[owned]()
	*o, c.newest = owned{v.Class, address, c.newest}, o
	return address
}

// Destroy ends the copies, the newest first. All destructors run before any memory goes, since one may use another copy.
func (c *Copies) Destroy() {
	var ended *owned
	for o := c.newest; o != nil; o = c.newest {
		c.newest, o.older, ended = o.older, ended, o
		if o.Destroy != 0 {
			sys.Call(o.Destroy, o.address, o.Length, 0, 0)
		}
	}
	for o := ended; o != nil; o = ended {
		ended = o.older
		sys.Release(o.address)
		sys.Free(o)
	}
	c.byOriginal.Free()
}
