package alloc

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"weft/internal/settings"
	"weft/internal/sys"
)

func TestEachSpanHasTheSmallestClassThatHoldsIt(t *testing.T) {
	for span := headerSize + 1; span <= largestCached; span++ {
		if class := classOf(span); class >= classes || capacityOf(class) < span || capacityOf(class-1) >= span {
			t.Fatalf("%d bytes are in class %d, of %d", span, class, capacityOf(class))
		}
	}
}

// Threads whose needs add up to exactly the pool must never be refused, wherever the free bytes lie.
func TestPoolIsExact(t *testing.T) {
	const threads, each = 5, 100_000
	p := newPool(threads * each)
	var all sync.WaitGroup
	for thread := range uint64(threads) {
		all.Go(func() {
			random := rand.New(rand.NewPCG(thread, 1))
			for range 2000 {
				part := uintptr(random.UintN(each))
				if !p.take(uint32(thread), part) || !p.take(uint32(thread), each-part) {
					t.Error("the pool refused bytes that it had")
					return
				}
				p.give(uint32(thread), each)
			}
		})
	}
	all.Wait()
	if !p.take(0, threads*each) || p.take(1, 1) {
		t.Error("the pool has changed its size")
	}
}

func TestRandomUseKeepsContentsAndCharges(t *testing.T) {
	const poolSize = 1 << 20
	pooled := New(0, []settings.Trait{{Key: settings.KeyPoolSize, Value: poolSize}})
	aligned := New(0, []settings.Trait{{Key: settings.KeyAlignment, Value: 512}, {Key: settings.KeyPoolSize, Value: poolSize}})
	paged := New(0, nil)
	paged.allocator().partition = interleaved
	handles := []Handle{DefaultMem, pooled, aligned, paged}

	var caches [2]Cache
	var blocks [40]struct{ address, size uintptr }
	random := rand.New(rand.NewPCG(7, 8))
	for step := range 4000 {
		i := random.IntN(len(blocks))
		b, c, h := &blocks[i], &caches[step%2], handles[random.IntN(len(handles))]
		size, kept, fill := uintptr(1+random.UintN(1<<random.IntN(20))), uintptr(0), byte(i+1)
		if b.address == 0 {
			b.address, kept, fill = c.AllocateZeroed(h, 1, size, 0), size, 0
		} else if random.IntN(3) > 0 {
			b.address, kept = c.Reallocate(h, b.address, size, Null), min(size, b.size)
		} else {
			c.Free(Null, b.address)
			b.address = 0
			continue
		}
		b.size = size
		bytes := sys.SliceAt[byte](b.address, int(size))
		if b.address%max(h.allocator().alignment, naturalAlignment) != 0 || c.held > cacheLimit ||
			!slices.Equal(bytes[:kept], slices.Repeat([]byte{fill}, int(kept))) {
			t.Fatalf("step %d: the block at %#x is misplaced, or has the wrong contents", step, b.address)
		}
		copy(bytes, slices.Repeat([]byte{byte(i + 1)}, len(bytes)))
	}
	for _, b := range blocks {
		caches[0].Free(Null, b.address)
	}
	for i, h := range []Handle{pooled, aligned} {
		if p := h.allocator().pool; !p.take(0, poolSize) || p.take(0, 1) {
			t.Error("a pool has changed its size")
		}
		caches[i].Drain()
	}
}
