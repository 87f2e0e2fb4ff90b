package loop

import (
	"math/bits"

	"weft/internal/settings"
)

// A partition numbers the chunks of a loop, in the order of their iterations. Any chunk's bounds follow from its
// number alone, so schedules differ only in who gets which number.
//
// A guided loop starts with rounds of one chunk for each member, where each round takes half of what is left.
// Those end when their chunks would be smaller than the chunk size.
type partition struct {
	count, members uint64
	chunks         uint64
	size           uint64 // of a chunk behind the rounds, or 0 for one block a member
	inRounds       uint64 // the number of chunks in the rounds
	tail           uint64 // the first iteration behind them
	whole          bool   // the rounds' chunks are multiples of size, so that they split no vector
}

func (p *partition) divide(count, members uint64, kind settings.ScheduleKind, size uint64, whole bool) {
	*p = partition{count: count, members: members, size: size, whole: whole}
	if kind == settings.Static && size == 0 {
		p.chunks = min(count, members)
		return
	}
	p.size = max(size, 1)
	if kind == settings.Guided {
		share := count / members
		rounds := bits.Len64(share / p.size / 2)
		p.inRounds, p.tail = uint64(rounds)*members, members*(p.trim(share)-p.trim(share>>rounds))
	}
	p.chunks = p.inRounds + count - p.tail
	if left := count - p.tail; p.size > 1 && left > 0 {
		p.chunks = p.inRounds + (left-1)/p.size + 1
	}
}

func (p *partition) bounds(chunk uint64) (from, to uint64) {
	if chunk < p.inRounds || p.size == 0 {
		return p.unevenBounds(chunk)
	}
	from = p.tail + (chunk-p.inRounds)*p.size
	return from, from + min(p.size, p.count-from)
}

func (p *partition) unevenBounds(chunk uint64) (from, to uint64) {
	if p.size == 0 {
		return Block(p.count, chunk, p.members)
	}
	share, round := p.count/p.members, chunk/p.members
	left := p.trim(share >> round)
	size := left - p.trim(left/2)
	from = p.members*(p.trim(share)-left) + chunk%p.members*size
	return from, from + size
}

func (p *partition) trim(iterations uint64) uint64 {
	if p.whole {
		return iterations - iterations%p.size
	}
	return iterations
}

// chunkOf is the chunk that has an iteration.
func (p *partition) chunkOf(iteration uint64) uint64 {
	if p.size != 0 && iteration >= p.tail {
		return p.inRounds + (iteration-p.tail)/p.size
	}
	low, high := uint64(0), p.chunks-1
	for low < high {
		middle := low + (high-low)/2
		if _, to := p.bounds(middle); iteration < to {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
