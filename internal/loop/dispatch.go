package loop

import "weft/internal/settings"

// A Schedule is a loop's schedule and ordered clauses.
type Schedule struct {
	Chunk        uint64                // 0 where none was given
	Vector       uint64                // with the simd modifier: chunk sizes are multiples of this
	Kind         settings.ScheduleKind // or Runtime
	Nonmonotonic bool
	Ordered      bool
	Sections     bool // each iteration is a section, so that even a team of one gets them one by one
}

// Runtime is the kind that defers to run-sched-var.
const Runtime settings.ScheduleKind = 0

// Sections is the loop that deals out the sections of a construct.
func Sections(count uint32) (Space, Schedule) {
	return Space{Step: 1, Count: uint64(count)}, Schedule{Kind: settings.Dynamic, Sections: true}
}

// How a member gets its chunks.
const (
	finished = iota
	inTurn   // every so many, by its number
	byTicket // from the slot's counter
	byTheft  // from a range of its own, then from those of others
)

// current is the member's loop.
type current struct {
	Space
	partition
	method    uint8
	ordered   bool
	sequenced bool // a chunk's start and end matter to other members: ordered or doacross
	Kind      settings.ScheduleKind
	slot      *slot
	next      uint64 // with inTurn, its next chunk; with byTicket, the ticket of chunk 0
	theft     theft

	// Of the chunk that it has, in a sequenced loop.
	from, to  uint64
	firstTurn uint64 // the slot's turn at iteration 0
	regions   uint64 // ordered regions that the chunk may still have

	spare []byte // stands in for shared memory in a region that is cancelled
}

// Start enters a loop, whose chunks Next then gives.
func (m *Member) Start(space Space, s Schedule) {
	if s.Kind == Runtime {
		icv := m.worker.ICV().Schedule
		s.Kind, s.Chunk, s.Nonmonotonic = icv.Kind, uint64(max(icv.Chunk, 0)), s.Nonmonotonic && !icv.Monotonic
		s.Chunk *= max(s.Vector, 1) // in vectors, as libomp defines the only ABI that passes them
	}
	m.Kind = s.Kind
	if s.Vector > 1 {
		s.vectorize(space.Count / uint64(len(m.shared.members)))
	}
	members := uint64(len(m.shared.members))
	if s.Kind == settings.Auto || members == 1 && !s.Sections {
		s.Kind, s.Chunk = settings.Static, 0
	}
	m.Space, m.ordered, m.from, m.to = space, s.Ordered && members > 1, 0, 0
	m.divide(space.Count, members, s.Kind, s.Chunk, s.Vector > 1)
	m.method, m.next = inTurn, m.num
	m.sequenced = m.ordered
	if m.doacross.pending {
		m.startDoacross(s.Kind == settings.Static)
	}
	dynamic := s.Kind != settings.Static && members > 1 && m.chunks > 0
	if !dynamic && !m.ordered {
		return
	}
	if m.slot = m.enter(); m.slot == nil {
		m.method = finished
		return
	}
	base := &m.bases[m.constructs%slots]
	if m.ordered {
		m.firstTurn = base.turn
		base.turn += space.Count
	}
	switch {
	case !dynamic:
	case s.Nonmonotonic && !m.sequenced && m.chunks < mostStolenChunks:
		m.startStealing()
	default:
		m.method, m.next = byTicket, base.tickets
		base.tickets += m.chunks + members // each member draws one ticket too many
		if settings.Global.Cancellation {
			m.makeUpTickets()
		}
	}
}

// vectorize keeps a schedule from splitting vectors, given the iterations that there are for each member.
func (s *Schedule) vectorize(share uint64) {
	if s.Kind == settings.Auto || s.Kind == settings.Static && s.Chunk == 0 {
		s.Kind, s.Chunk = settings.Static, share+1
	}
	s.Chunk = (max(s.Chunk, 1) + s.Vector - 1) / s.Vector * s.Vector
}

// makeUpTickets draws the tickets that a cancelled loop left in the slot.
func (m *Member) makeUpTickets() {
	if drawn := m.slot.tickets.Load(); int64(drawn-m.next) < 0 {
		m.slot.tickets.CompareAndSwap(drawn, m.next)
	}
}

// Next is the member's next chunk, from one iteration up to another. It is empty when the loop has no more.
// The member that gets the last iteration gets nothing after it, since compilers rely on that for lastprivate.
func (m *Member) Next() (from, to uint64) {
	if m.method != byTheft {
		return m.nextSlowly(0)
	}
	s := span(m.theft.own.Add(1) - 1)
	if s.next() >= s.end() || m.inRounds != 0 {
		return m.nextSlowly(s)
	}
	from = s.next() * m.size
	return from, from + m.size // only the final chunk is short
}

// nextSlowly is Next for all but a dynamic loop's own span. With byTheft, s is what that was.
//
//go:noinline
func (m *Member) nextSlowly(s span) (from, to uint64) {
	var chunk uint64
	switch m.method {
	case byTheft:
		if chunk = s.next(); chunk >= s.end() {
			chunk = m.steal()
		} else {
			chunk = m.guidedChunk(chunk)
		}
	case byTicket:
		if m.sequenced {
			m.endChunk()
		}
		chunk = m.slot.tickets.Add(1) - 1 - m.next
	case inTurn:
		if m.sequenced {
			m.endChunk()
		}
		chunk = m.next
		m.next += min(m.members, m.chunks-chunk)
	default:
		return 0, 0
	}
	if chunk >= m.chunks {
		m.method = finished
		m.Finish()
		return 0, 0
	}
	from, to = m.bounds(chunk)
	if m.sequenced {
		m.beginChunk(chunk, from, to)
	}
	return from, to
}

func (m *Member) beginChunk(chunk, from, to uint64) {
	m.from, m.to, m.regions = from, to, to-from
	if !m.ordered {
		m.enterLane(chunk)
	}
}

func (m *Member) endChunk() {
	switch {
	case m.from == m.to:
	case !m.ordered:
		m.leaveLane()
	case m.regions != 0:
		m.BeginOrdered()
		m.passTurn()
	}
	m.from = m.to
}
