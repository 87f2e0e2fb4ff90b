package alloc

import (
	"math"
	"math/bits"
	"unsafe"

	"weft/internal/sys"
	"weft/internal/text"
)

// A header lies just before each block that the program holds.
type header struct {
	base  uintptr // of the memory that holds both; in a Cache the memory's first word is a link instead
	size  uintptr // as asked for
	owner Handle  // the allocator that served, which may be a fallback
	class uint32  // a size class, fromMalloc, or fromPages with the bit length of the alignment
	mark  uint32  // live until the block is freed
}

const (
	headerSize       = unsafe.Sizeof(header{})
	naturalAlignment = 16 // malloc's, which the header keeps
	live             = 0x57656674

	fromMalloc = classes
	fromPages  = 1 << 16

	// Larger sizes and alignments fail at once, so no sum of them overflows.
	largest = math.MaxInt >> 2
)

// issue writes a block's header, field by field: a literal would be built on the stack and stall the copy from there.
func issue(address, base, size uintptr, owner Handle, class uint32) uintptr {
	b := sys.At[header](address - headerSize)
	b.base, b.size, b.owner, b.class, b.mark = base, size, owner, class, live
	return address
}

// Allocate returns size bytes from an allocator or its fallbacks, or 0. The alignment is 0 or a power of two.
func (c *Cache) Allocate(h Handle, size, alignment uintptr) uintptr {
	if h.isOrdinary() && size-1 < largestCached-headerSize && alignment <= naturalAlignment {
		class := classOf(size + headerSize)
		if base := c.take(class); base != 0 {
			return issue(base+headerSize, base, size, h, class)
		}
	}
	return c.allocateSlow(h, size, alignment)
}

func (c *Cache) allocateSlow(h Handle, size, alignment uintptr) uintptr {
	if size == 0 || alignment&(alignment-1) != 0 {
		return 0
	}
	for onDevice := h.isOnDevice(); ; {
		a := h.allocator()
		if a == nil {
			fail("there is no allocator with the handle ", uintptr(h), "")
			return 0
		}
		if a.onDevice() != onDevice { // Free could not tell whether such a fallback's block has a header
			return 0
		}
		alignment = max(alignment, a.alignment, naturalAlignment)
		if address := c.allocateFrom(h, a, size, alignment); address != 0 {
			return address
		}
		switch a.fallback {
		case defaultMemFallback:
			h = DefaultMem
		case allocatorFallback:
			h = a.next
		case abortFallback:
			fail("an allocator whose fallback is abort_fb has no memory for ", size, " bytes")
			return 0
		default:
			return 0
		}
	}
}

// MustAllocate is Allocate for compiled code, which has no way to handle a failure.
func (c *Cache) MustAllocate(h Handle, size, alignment uintptr) uintptr {
	address := c.Allocate(h, size, alignment)
	if address == 0 && size != 0 {
		fail("the allocator has no memory for a variable of ", size, " bytes")
	}
	return address
}

func fail(before string, n uintptr, after string) {
	var number text.Buffer
	number.AddInt(int64(min(n, math.MaxInt)))
	sys.Fatal(before, number.String(), after)
}

// allocateFrom asks one allocator, without its fallback.
func (c *Cache) allocateFrom(h Handle, a *allocator, size, alignment uintptr) uintptr {
	if size > largest || alignment > largest {
		return 0
	}
	if a.onDevice() {
		return devices().Allocate(a.space, size)
	}
	if a.pool != nil && !a.pool.take(c.shard(), size+headerSize) {
		return 0
	}
	var base uintptr
	class, span := uint32(fromMalloc), spanOf(size, alignment)
	switch {
	case a.pinned || a.partition != environment && span >= sys.PageSize():
		base, class = a.mapPages(span), fromPages|uint32(bits.TrailingZeros(uint(alignment)))
	case span <= largestCached:
		class = classOf(span)
		if base = c.take(class); base == 0 {
			base = c.malloc(capacityOf(class))
		}
	default:
		base = c.malloc(span)
	}
	if base == 0 {
		if a.pool != nil {
			a.pool.give(c.shard(), size+headerSize)
		}
		return 0
	}
	return issue(sys.AlignUp(base+headerSize, alignment), base, size, h, class)
}

// spanOf is how much naturally aligned memory is sure to hold a block and its header.
func spanOf(size, alignment uintptr) uintptr { return headerSize + alignment - naturalAlignment + size }

func (a *allocator) mapPages(span uintptr) uintptr {
	base := sys.MapPages(span)
	if base == 0 {
		return 0
	}
	switch a.partition {
	case nearest:
		sys.PlaceNear(base, span)
	case blocked:
		sys.PlaceInParts(base, span, 0)
	case interleaved:
		if a.partSize > sys.PageSize() {
			sys.PlaceInParts(base, span, min(a.partSize, span))
		} else {
			sys.Interleave(base, span)
		}
	}
	if a.pinned && !sys.Pin(base, span) {
		sys.UnmapPages(base, span)
		return 0
	}
	return base
}

// AllocateZeroed is Allocate for count elements that are set to zero.
func (c *Cache) AllocateZeroed(h Handle, count, size, alignment uintptr) uintptr {
	overflow, total := bits.Mul(uint(count), uint(size))
	if overflow != 0 {
		total = math.MaxUint // fails as the allocator's fallback says
	}
	if h.isOrdinary() && alignment <= naturalAlignment && total > largestCached && total <= largest {
		// calloc leaves fresh pages untouched, for the threads that use them to place.
		if base := sys.AllocateZeroed(uintptr(total) + headerSize); base != 0 {
			return issue(base+headerSize, base, uintptr(total), h, fromMalloc)
		}
	}
	address := c.Allocate(h, uintptr(total), alignment)
	switch {
	case address == 0:
	case h.isOnDevice():
		devices().Clear(h.allocator().space, address, uintptr(total))
	case headerOf(address).class < fromPages:
		clear(sys.SliceAt[byte](address, int(total)))
	}
	return address
}

// headerOf checks what it cheaply can, since a block that entered a Cache twice would later be given out twice.
func headerOf(address uintptr) *header {
	b := sys.At[header](address - headerSize)
	if b.mark != live {
		notLive()
	}
	return b
}

//go:noinline
func notLive() { sys.Fatal("a block was freed twice, or did not come from an OpenMP allocator") }

// Free releases a block, or nothing for 0. The handle may be Null except for memory on a device.
func (c *Cache) Free(h Handle, address uintptr) {
	if address == 0 {
		return
	}
	if h > ThreadMem && h.isOnDevice() {
		devices().Release(h.allocator().space, address)
		return
	}
	b := headerOf(address)
	b.mark = 0
	if !b.owner.isOrdinary() {
		if p := b.owner.allocator().pool; p != nil {
			p.give(c.shard(), b.size+headerSize)
		}
	}
	switch {
	case b.class < classes:
		c.put(b.class, b.base)
	case b.class == fromMalloc:
		sys.Release(b.base)
	default:
		sys.UnmapPages(b.base, spanOf(b.size, 1<<(b.class-fromPages)))
	}
}

// Reallocate is omp_realloc for a block that is not 0. With Null the block's own allocator serves again.
// After a failure the old block is as it was.
func (c *Cache) Reallocate(h Handle, address, size uintptr, old Handle) uintptr {
	if size == 0 {
		c.Free(old, address)
		return 0
	}
	if h.isOnDevice() || old.isOnDevice() {
		sys.Fatal("omp_realloc cannot move memory to or from a device")
	}
	b := headerOf(address)
	if h == Null {
		h = b.owner
	}
	if h == b.owner && size <= largest {
		if resized := c.resize(b, size); resized != 0 {
			return resized
		}
	}
	moved := c.Allocate(h, size, 0)
	if moved != 0 {
		copy(sys.SliceAt[byte](moved, int(size)), sys.SliceAt[byte](address, int(b.size)))
		c.Free(Null, address)
	}
	return moved
}

// resize serves a block's own allocator where that is better than a new block beside the old: the pool is charged
// only the difference, and realloc can move large blocks without copying them. It returns 0 otherwise.
func (c *Cache) resize(b *header, size uintptr) uintptr {
	a, address := b.owner.allocator(), sys.Address(b)+headerSize
	growth, shrinkage := size-min(size, b.size), b.size-min(size, b.size)
	if a.pool != nil && !a.pool.take(c.shard(), growth) {
		return 0
	}
	span, resized := address-b.base+size, uintptr(0)
	switch {
	case b.class < classes && span <= capacityOf(b.class) && 2*span > capacityOf(b.class):
		b.size, resized = size, address
	case b.class == fromMalloc && b.base == sys.Address(b) && a.alignment <= naturalAlignment && span > largestCached:
		if base := sys.Resize(b.base, span); base != 0 {
			b = sys.At[header](base)
			b.base, b.size, resized = base, size, base+headerSize
		}
	case a.pool != nil:
		uncharged := *a
		uncharged.pool = nil
		if resized = c.allocateFrom(b.owner, &uncharged, size, max(a.alignment, naturalAlignment)); resized != 0 {
			copy(sys.SliceAt[byte](resized, int(size)), sys.SliceAt[byte](address, int(b.size)))
			b.owner = DefaultMem // its charge has passed to the new block
			c.Free(Null, address)
		}
	}
	if a.pool != nil && resized != 0 {
		a.pool.give(c.shard(), shrinkage)
	} else if a.pool != nil {
		a.pool.give(c.shard(), growth)
	}
	return resized
}
