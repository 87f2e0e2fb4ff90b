package loop

import (
	"sync/atomic"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/wait"
)

// Shared is what a team shares about its worksharing constructs.
//
// All members meet the same constructs in the same order, so each numbers them by itself, and a construct uses the
// slot that its number names. Nobody prepares a slot, and nobody reports leaving one: its counters only grow, and
// every member works out from the earlier constructs where they stand. Without barriers a member may get ahead of
// the others, but by fewer constructs than there are slots.
type Shared struct {
	slots   *[slots]slot // allocated with the first second member, or when first needed
	marks   []mark       // see steal.go
	bells   [bells]wait.Bell
	members []*Member
}

const (
	slots = 16
	// The rest is margin for memory from Share, which is still in use during the next constructs.
	longestLead = slots - 4
	// Sleepers spread over the bells by what they wait for, so that a ring wakes few in vain.
	bells = 64
)

type slot struct {
	tickets line // the next chunk
	turn    line // the next iteration that may be in an ordered region

	claimed, prepared atomic.Uint64 // the latest construct to ask for memory, and to have it
	memory            []byte
	_                 [sys.CacheLine - 40]byte
}

// Resize names the team's members, while none is in a construct.
// It must also follow a cancelled region, whose members disagree on how many constructs there were.
func (s *Shared) Resize(members []*Member, cancelled bool) {
	if old := s.members; s.slots != nil && (cancelled || old[0].constructs != 0) {
		for i := range s.slots {
			sys.FreeSlice(s.slots[i].memory)
			s.slots[i] = slot{}
		}
		clear(s.marks)
		for _, m := range old {
			m.history, m.public = history{}, public{}
		}
	}
	s.members = members
	if len(members) > 1 {
		s.allocate()
	}
	if len(members) > fan {
		s.marks = sys.Grow(s.marks, slots*(len(members)/fan+1))
	}
}

// RingAll wakes every member that waits in a construct.
func (s *Shared) RingAll() {
	for i := range s.bells {
		s.bells[i].Ring()
	}
}

func (s *Shared) allocate() {
	if s.slots == nil {
		s.slots = sys.New[[slots]slot]()
	}
}

// A Member is one member of a team, as far as worksharing goes.
type Member struct {
	current
	history
	doacross doacross
	shared   *Shared
	worker   *task.Worker
	num      uint64
	public
}

// history is what a member has worked out from the constructs so far.
type history struct {
	constructs uint64 // that have used a slot
	settled    uint64 // every member has entered this one
	stealing   uint64 // loops among them that stole
	bases      [slots]struct{ tickets, turn uint64 }
}

// public is the part of a member that the others read.
type public struct {
	_       sys.Pad
	ranges  [slots]line   // see steal.go
	entered atomic.Uint64 // a copy of constructs
	floor   atomic.Uint64 // of the subtree that has this number: all its members have entered this construct
	_       sys.Pad
	idle    [fan]atomic.Uint64 // for itself and its siblings, in the first of them: see steal.go
	_       sys.Pad
}

// A line is a word with a cache line to itself.
type line struct {
	atomic.Uint64
	_ [len(sys.Pad{}) - 8]byte
}

// Init prepares a new member of a team.
func (m *Member) Init(shared *Shared, worker *task.Worker, num int) {
	m.shared, m.worker, m.num = shared, worker, uint64(num)
}

// Settle follows a barrier, after which no member lags behind.
func (m *Member) Settle() { m.settled = m.constructs }

// enter takes the slot for the next construct. It is nil if the region was cancelled first.
func (m *Member) enter() *slot {
	m.constructs++
	sys.StoreRelease64(&m.entered, m.constructs) // pairs with awaitEntry
	m.ring(m.constructs)
	if m.constructs-m.settled > longestLead && !m.awaitStragglers() {
		return nil
	}
	return &m.shared.slots[m.constructs%slots]
}

func (m *Member) awaitStragglers() bool {
	needed := m.constructs - longestLead
	m.settled = m.awaitEntry(m.wholeTeam(), needed)
	return m.settled >= needed
}

// awaitEntry is a construct that all of a subtree have entered. It is below needed only if they never will.
func (m *Member) awaitEntry(s subtree, needed uint64) uint64 {
	members := m.shared.members
	if s.width == 1 {
		m.await(&members[s.first].entered, needed, needed)
		return members[s.first].entered.Load()
	}
	remembers := s.remembers(uint64(len(members)))
	if remembers {
		if floor := members[s.number()].floor.Load(); floor >= needed {
			return floor
		}
	}
	least := m.constructs
	for i := range uint64(fan) {
		if child := s.child(i, m.num); child.first < uint64(len(members)) {
			least = min(least, m.awaitEntry(child, needed))
		}
	}
	if remembers && s.ledBy(m.num) {
		sys.StoreRelease64(&members[s.number()].floor, least) // passes on what the loads of entered acquired
	}
	return least
}

func (m *Member) bell(key uint64) *wait.Bell {
	return &m.shared.bells[key*sys.Golden>>32%bells]
}

func (m *Member) ring(key uint64) { m.bell(key).Ring() }

// await waits until a counter reaches a value, which is rung under the given key. It reports false if the others
// will never get there.
func (m *Member) await(counter *atomic.Uint64, value, key uint64) bool {
	reached := func() bool { return int64(counter.Load()-value) >= 0 }
	if reached() {
		return true
	}
	m.worker.Waiter.Until(m.bell(key), func() bool { return reached() || m.worker.Forsaken() })
	return reached()
}

// Share gives every member the same zeroed memory, which lasts through the worksharing construct that follows.
// One of them first passes it to prepare, if that is given.
func (m *Member) Share(size uintptr, prepare func(memory uintptr)) uintptr {
	m.shared.allocate()
	s := m.enter()
	if s != nil {
		if claimed := s.claimed.Load(); claimed != m.constructs && s.claimed.CompareAndSwap(claimed, m.constructs) {
			address := provide(&s.memory, size, prepare)
			sys.StoreRelease64(&s.prepared, m.constructs)
			m.ring(m.constructs)
			return address
		}
		if m.await(&s.prepared, m.constructs, m.constructs) {
			return sys.Address(&s.memory[0])
		}
	}
	return provide(&m.spare, size, prepare)
}

func provide(memory *[]byte, size uintptr, prepare func(uintptr)) uintptr {
	*memory = sys.Grow(*memory, max(int(size), 1))
	clear((*memory)[:size])
	address := sys.Address(&(*memory)[0])
	if prepare != nil {
		prepare(address)
	}
	return address
}
