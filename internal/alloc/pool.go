package alloc

import (
	"sync/atomic"

	"weft/internal/lock"
	"weft/internal/sys"
)

const (
	shards = 32
	// A shard draws this much beyond its need, unless that is a large part of what is left.
	advance = 64 << 10
)

// A pool counts the bytes that an allocator with a pool_size may still give out. They are spread over a reserve and
// shards, so that threads seldom write the same line. A thread takes from and gives to its own shard. Bytes move
// between a shard and the reserve only under its lock, and a request is refused only after every shard has been
// emptied into the reserve, so no refusal is owed to bytes that lay elsewhere.
type pool struct {
	shards [shards]struct {
		bytes atomic.Uintptr
		_     [sys.CacheLine - 8]byte
	}
	reserve uintptr
}

func newPool(size uintptr) *pool {
	p := sys.New[pool]()
	p.reserve = size
	return p
}

func (p *pool) give(shard uint32, bytes uintptr) { p.shards[shard%shards].bytes.Add(bytes) }

func (p *pool) take(shard uint32, bytes uintptr) bool {
	own := &p.shards[shard%shards].bytes
	for held := own.Load(); held >= bytes; held = own.Load() {
		if own.CompareAndSwap(held, held-bytes) {
			return true
		}
	}
	return p.takeSlow(shard, bytes)
}

func (p *pool) takeSlow(shard uint32, bytes uintptr) bool {
	lock.Of(p).Acquire(nil)
	for i := uint32(0); i < shards && p.reserve < bytes; i++ {
		p.reserve += p.shards[(shard+i)%shards].bytes.Swap(0)
	}
	enough := p.reserve >= bytes
	if enough {
		extra := min(advance, (p.reserve-bytes)/shards)
		p.reserve -= bytes + extra
		p.give(shard, extra)
	}
	lock.Of(p).Release()
	return enough
}
