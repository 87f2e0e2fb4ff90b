package loop

import (
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
)

// A nonmonotonic loop deals its chunks out in one span for each member. The member takes from the front of its own,
// on a cache line that stays with it, and then steals the back half of another's, which becomes its own.
//
// A span is one word, so every step is one atomic operation:
//
//	bits 0-29 next, 30-59 end   the chunks that are left. The owner's last Add may take next past end.
//	bit 60 loaded               the owner may have stolen chunks that are not here yet, so thieves wait for them
//	bit 61 closed               in the last member's word: somebody has taken the loop's final chunk
//	bits 62-63 lap              tells this loop from the last that used the word
//
// A word from the last lap stands for its owner's whole first span, so nobody waits for a member that is late.
// The final chunk is in no span. It goes to the first member that finds nothing to steal, which then stops.
//
// Each look at a span takes its cache line from the owner. So a member whose span is empty first says that it is idle,
// in a line that it shares with its siblings. In a loop that is even, that one exchange is all the traffic.
type span uint64

const (
	endShift         = 30
	mostStolenChunks = 1<<endShift - 2*settings.MaxThreads // a guided loop rounds each span up
	chunkMask        = 1<<endShift - 1
	loaded           = 1 << 60
	closed           = 1 << 61
	lapShift         = 62
)

func (s span) next() uint64 { return uint64(s) & chunkMask }
func (s span) end() uint64  { return uint64(s) >> endShift & chunkMask }

// A mark lets thieves skip a subtree that one of its leaders found empty, so that the last search of a loop
// takes logarithmic time. Its low half is the loop's number while that holds. A thief that brings chunks into a
// subtree first advances the high half, which spoils any search of that subtree that is under way.
// A subtree's marks for all slots fill whole cache lines.
type mark struct{ atomic.Uint64 }

// mark is nil for a subtree that has none. For siblings, their idle words serve as well.
func (m *Member) mark(s subtree) *mark {
	if s.width == fan || !s.remembers(m.members) {
		return nil
	}
	return &m.shared.marks[s.number()/fan*slots+m.stealing%slots]
}

// theft is a member's part in a loop that steals.
type theft struct {
	own   *atomic.Uint64
	lap   uint64
	stole bool
	// A guided loop's spans count each member's chunks from a multiple of this. They are one from each round.
	stride uint64
}

const noChunk = ^uint64(0)

func (m *Member) startStealing() {
	m.stealing++
	m.method = byTheft
	m.theft = theft{own: &m.ranges[m.stealing%slots].Uint64, lap: ((m.stealing-1)/slots + 1) << lapShift}
	if m.inRounds != 0 {
		m.theft.stride = (m.chunks-1)/m.members + 1
	}
	if word := m.theft.own.Load(); m.stale(word) {
		m.theft.own.CompareAndSwap(word, uint64(m.firstSpan(m.num))) // or else a thief has done it
	}
	sys.PrefetchForWrite(sys.Address(&m.ranges[(m.stealing+1)%slots])) // thieves had it last
}

func (m *Member) stale(word uint64) bool { return word>>lapShift<<lapShift != m.theft.lap }

func (m *Member) firstSpan(member uint64) span {
	from, to := Block(m.chunks-1, member, m.members)
	if stride := m.theft.stride; stride != 0 {
		from, to = member*stride, member*stride+to-from
	}
	return span(m.theft.lap | to<<endShift | from)
}

// read is a member's word, and the span that it stands for.
func (m *Member) read(member uint64) (word *atomic.Uint64, value uint64, s span) {
	word = &m.shared.members[member].ranges[m.stealing%slots].Uint64
	if value = word.Load(); m.stale(value) {
		return word, value, m.firstSpan(member)
	}
	return word, value, span(value)
}

func (m *Member) guidedChunk(index uint64) uint64 {
	return index%m.theft.stride*m.members + index/m.theft.stride
}

// steal is the next chunk of a member whose own span is empty, or noChunk.
func (m *Member) steal() uint64 {
	sys.StoreRelease64(m.idleSince(m.num), m.stealing)
	if !m.theft.stole {
		m.theft.stole = true
		m.awaitSiblings()
	}
	if index := m.search(m.wholeTeam()); index != noChunk {
		if m.inRounds != 0 {
			return m.guidedChunk(index)
		}
		return index
	}
	m.method = finished
	if m.leavesFinalChunk() {
		return noChunk
	}
	for {
		word, value, s := m.read(m.members - 1)
		if s&closed != 0 {
			return noChunk
		}
		if word.CompareAndSwap(value, uint64(s|closed)) {
			return m.chunks - 1
		}
	}
}

// leavesFinalChunk reports whether another member is sure to see to that, as an idle one is. The last member has the
// word at hand. If it is late, the others leave it to a lower number, or they would all meet in that word.
func (m *Member) leavesFinalChunk() bool {
	last := m.members - 1
	return m.num != last && (m.isIdle(last) || m.num != 0 && m.isIdle(m.num&(m.num-1)))
}

// idleSince is the latest loop in which a member has no chunks. The member lowers it before it steals any.
func (m *Member) idleSince(member uint64) *atomic.Uint64 {
	return &m.shared.members[member/fan*fan].idle[member%fan]
}

func (m *Member) isIdle(member uint64) bool { return m.idleSince(member).Load() >= m.stealing }

// In Ticks: about what a theft costs, which is how long it pays to wait for one to become needless
// (bench: dynamic-16, guided-512).
const patience = 1_500

func (m *Member) awaitSiblings() {
	sibling := m.num / fan * fan
	for end, began := min(sibling+fan, m.members), sys.Ticks(); sibling < end; {
		if m.isIdle(sibling) {
			sibling++
		} else if sys.Pause(); sys.Ticks()-began > patience {
			return
		}
	}
}

// search steals within a subtree, beginning with the members nearest to its own.
func (m *Member) search(s subtree) uint64 {
	if s.width == 1 {
		return m.stealFrom(s.first)
	}
	k, seen := m.mark(s), uint64(0)
	if k != nil {
		if seen = k.Load(); uint32(seen) == uint32(m.stealing) && !s.has(m.num) {
			return noChunk
		}
	}
	for i := range uint64(fan) {
		if child := s.child(i, m.num); child.first < m.members {
			if index := m.search(child); index != noChunk {
				return index
			}
		}
	}
	if k != nil && uint32(seen) != uint32(m.stealing) && s.ledBy(m.num) {
		k.CompareAndSwap(seen, seen>>32<<32|uint64(uint32(m.stealing)))
	}
	return noChunk
}

func (m *Member) stealFrom(victim uint64) uint64 {
	if victim == m.num || m.isIdle(victim) {
		return noChunk
	}
	for {
		word, value, s := m.read(victim)
		next, end := s.next(), s.end()
		if next < end {
			sys.StoreRelease64(m.idleSince(m.num), m.stealing-1) // the CompareAndSwap below publishes it
		}
		switch {
		case next >= end && s&loaded != 0 && !m.worker.Forsaken():
			m.worker.Waiter.Until(m.bell(victim), func() bool { return word.Load() != value || m.worker.Forsaken() })
		case next >= end:
			return noChunk
		case end-next <= 2: // one chunk, which is never in the thief's span
			if word.CompareAndSwap(value, uint64(s)-1<<endShift) {
				return end - 1
			}
		default:
			if from := next + (end-next)/2; m.take(victim, word, value, s, from) {
				return from
			}
		}
	}
}

// take tries to move the chunks from the given one to the end of a victim's span into the member's own.
func (m *Member) take(victim uint64, word *atomic.Uint64, value uint64, s span, from uint64) bool {
	own := m.theft.own
	empty := (own.Add(loaded)) & (loaded - 1)
	for width := uint64(fan); m.num/width != victim/width; width *= fan {
		if k := m.mark(subtree{m.num / width * width, width}); k != nil {
			for seen := k.Load(); !k.CompareAndSwap(seen, (seen>>32+1)<<32|uint64(uint32(m.stealing-1))); {
				seen = k.Load()
			}
		}
	}
	taken := word.CompareAndSwap(value, uint64(s)-(s.end()-from)<<endShift)
	filled := empty
	if taken {
		filled = s.end()<<endShift | (from + 1)
	}
	own.Add(filled - empty - loaded) // not a store, which could undo closed
	m.ring(m.num)
	return taken
}
