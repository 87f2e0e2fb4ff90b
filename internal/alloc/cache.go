package alloc

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/sys"
)

const (
	// There are four size classes to each power of two, so at most a fifth of a block is unused.
	classes       = 4*(largestCachedBits-3) + 8
	largestCached = 1 << largestCachedBits

	// Past this, the time to fill a block dwarfs malloc's.
	largestCachedBits = 17

	// cacheLimit bounds what one thread holds back from malloc. The benchmark's alloc-64k needs 1.3 MB.
	cacheLimit = 2 << 20
)

// A Cache is one thread's way to all allocators. It keeps the memory of the blocks that the thread frees, whoever
// allocated them, so the common path has no atomic operation. The zero value is ready.
type Cache struct {
	number uint32 // from 1, once the thread has used a pool
	held   uintptr
	lists  [classes]uintptr // linked through the first word
}

// classOf is the smallest class whose capacity is at least span, which is more than headerSize.
func classOf(span uintptr) uint32 {
	shift := uint32(bits.Len(uint(span-1))) - 3
	return 4*shift + uint32((span-1)>>(shift&63))
}

func capacityOf(class uint32) uintptr { return uintptr(class&3+5) << ((class/4 - 1) & 63) }

func (c *Cache) take(class uint32) uintptr {
	base := c.lists[class]
	if base != 0 {
		c.lists[class] = *sys.At[uintptr](base)
		c.held -= capacityOf(class)
	}
	return base
}

func (c *Cache) put(class uint32, base uintptr) {
	*sys.At[uintptr](base) = c.lists[class]
	c.lists[class] = base
	// Emptying all classes keeps those that the program has done with from crowding out the rest.
	if c.held += capacityOf(class); c.held > cacheLimit {
		c.Drain()
	}
}

// Drain gives everything back to malloc.
func (c *Cache) Drain() {
	for class := uint32(0); c.held != 0; class++ {
		for base := c.take(class); base != 0; base = c.take(class) {
			sys.Release(base)
		}
	}
}

func (c *Cache) malloc(span uintptr) uintptr {
	base := sys.Allocate(span, naturalAlignment)
	if base == 0 && c.held != 0 {
		c.Drain()
		return sys.Allocate(span, naturalAlignment)
	}
	return base
}

var numbered atomic.Uint32

// shard is the part of each pool that the thread uses.
func (c *Cache) shard() uint32 {
	if c.number == 0 {
		c.number = numbered.Add(1)
	}
	return c.number
}
