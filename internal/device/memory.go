package device

import (
	"math/bits"

	"weft/internal/next"
	"weft/internal/sys"
)

// A Routine is one of the offload library's routines for device memory. Where there is one it serves every device,
// the host included.
type Routine struct{ symbol next.Symbol }

// The routines.
var (
	Alloc           = Routine{next.Symbol{Name: "omp_target_alloc"}}
	Free            = Routine{next.Symbol{Name: "omp_target_free"}}
	IsPresent       = Routine{next.Symbol{Name: "omp_target_is_present"}}
	IsAccessible    = Routine{next.Symbol{Name: "omp_target_is_accessible"}}
	MappedPointer   = Routine{next.Symbol{Name: "omp_get_mapped_ptr"}}
	Associate       = Routine{next.Symbol{Name: "omp_target_associate_ptr"}}
	Disassociate    = Routine{next.Symbol{Name: "omp_target_disassociate_ptr"}}
	Memcpy          = Routine{next.Symbol{Name: "omp_target_memcpy"}}
	MemcpyAsync     = Routine{next.Symbol{Name: "omp_target_memcpy_async"}}
	MemcpyRect      = Routine{next.Symbol{Name: "omp_target_memcpy_rect"}}
	MemcpyRectAsync = Routine{next.Symbol{Name: "omp_target_memcpy_rect_async"}}
	Memset          = Routine{next.Symbol{Name: "omp_target_memset"}}
	MemsetAsync     = Routine{next.Symbol{Name: "omp_target_memset_async"}}
)

// maxArguments is as many as omp_target_memcpy_rect_async has.
const maxArguments = 13

// Exists reports whether an offload library has the routine. Once true, it stays so.
func (r *Routine) Exists() bool { return r.symbol.Address() != 0 }

// Call calls a routine that exists, with at least two arguments.
func (r *Routine) Call(arguments ...uintptr) uintptr {
	var words [maxArguments]uintptr
	count := copy(words[:], arguments)
	return sys.CallMany(r.symbol.Address(), words[0], words[1], words[2:count])
}

// Copy copies bytes on the host.
func Copy(to, from, size uintptr) {
	copy(sys.SliceAt[byte](to, int(size)), sys.SliceAt[byte](from, int(size)))
}

// Fill sets bytes on the host.
func Fill(to uintptr, value byte, size uintptr) {
	// Doubling stops at a block that stays in the cache.
	const block = 4096
	bytes := sys.SliceAt[byte](to, int(size))
	for done := copy(bytes, []byte{value}); done < len(bytes); {
		done += copy(bytes[done:], bytes[:min(done, block)])
	}
}

// MaxDimensions is the most that a rectangular copy on the host may have.
const MaxDimensions = 64

// A Corner is where a rectangle begins within an array. The last dimension is contiguous.
type Corner struct {
	Array               uintptr
	Offsets, Dimensions []uintptr // in elements
}

// enter steps into the outermost dimension. It returns the corner within the rectangle's first slice, and the bytes
// from one slice to the next.
func (c Corner) enter(elementSize uintptr) (inner Corner, stride uintptr) {
	stride = elementSize
	for _, dimension := range c.Dimensions[1:] {
		stride *= dimension
	}
	return Corner{c.Array + c.Offsets[0]*stride, c.Offsets[1:], c.Dimensions[1:]}, stride
}

// Holds reports whether a rectangle of the given volume lies within the address space.
func (c Corner) Holds(elementSize uintptr, volume []uintptr) bool {
	end, stride := uint(c.Array), uint(elementSize)
	for i := len(volume) - 1; i >= 0; i-- {
		elements, tooMany := bits.Add(uint(c.Offsets[i]), uint(volume[i]), 0)
		tooLong, bytes := bits.Mul(elements, stride)
		var tooFar, tooWide uint
		end, tooFar = bits.Add(end, bytes, 0)
		if i > 0 {
			tooWide, stride = bits.Mul(stride, uint(c.Dimensions[i]))
		}
		if tooMany|tooLong|tooFar|tooWide != 0 || int(bytes) < 0 {
			return false
		}
	}
	return c.Array != 0
}

// CopyRectangle copies between two arrays on the host, which both hold the volume.
func CopyRectangle(to, from Corner, elementSize uintptr, volume []uintptr) {
	to, toStride := to.enter(elementSize)
	from, fromStride := from.enter(elementSize)
	if len(volume) == 1 {
		Copy(to.Array, from.Array, volume[0]*elementSize)
		return
	}
	for range volume[0] {
		CopyRectangle(to, from, elementSize, volume[1:])
		to.Array += toStride
		from.Array += fromStride
	}
}
