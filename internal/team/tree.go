package team

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/sys"
)

// Forks, joins, barriers and reductions travel along one tree. Write a member's number in base four: clearing its
// lowest digit that is not zero gives its leader, and that digit is its seat in the leader's circle of that level.
// So a member's place does not depend on the team's size, and no cache line has more than four writers.
type tree struct {
	up   *circle // where it is led; nil for member 0
	seat int
	// Where it leads, by level. Only the first levels of them have anybody in the team as it now is.
	circles [levels]*circle
	seats   [levels]uint8 // that are taken, its own included
	levels  int

	top      *circle // member 0's highest circle, if it sits in that
	topSeats int
}

const (
	fanShift = 2
	fan      = 1 << fanShift
	levels   = 8 // enough for settings.MaxThreads
)

// A circle is a leader, in seat 0, and up to three that it leads.
// Its parts are two cache lines apart, since CPUs fetch lines in pairs.
type circle struct {
	// The fork's signal and its payload share a line, and the join's signal comes back in it.
	body    Body
	_       sys.Pad
	arrived [fan]atomic.Uint64 // see barrier.go
	notice  notice
	joins   atomic.Uint64 // counted only for a tool: see tool.go
	_       [2*sys.CacheLine - 8*fan - 24]byte
	members [fan]*Member
}

// A notice is what the winner of a single construct tells the others. In a team of one circle it shares the
// barrier's cache line, which is on its way to them in any case.
type notice struct {
	singles   atomic.Uint64 // how many have a winner
	broadcast uintptr       // its copyprivate data
}

func (team *Team) noticeBoard() *notice {
	if team.size > 1 && team.size <= fan {
		return &team.member(0).circles[0].notice
	}
	return &team.notice
}

// joinTree seats a new member.
func (m *Member) joinTree() {
	if m.num == 0 {
		return
	}
	level := bits.TrailingZeros32(uint32(m.num)) / fanShift
	m.seat = int(m.num) >> (level * fanShift) % fan
	leader := m.team.member(m.num - int32(m.seat)<<(level*fanShift))
	if m.seat == 1 {
		leader.circles[level] = sys.New[circle]()
		leader.circles[level].members[0] = leader
	}
	m.up = leader.circles[level]
	m.up.members[m.seat] = m
}

// shapeTree works out whom the member leads in a team of the current size.
func (m *Member) shapeTree() {
	size := int(m.team.size)
	height := (bits.Len(uint(size-1)) + fanShift - 1) / fanShift
	own := min(height, bits.TrailingZeros32(uint32(m.num))/fanShift)
	seats := func(leader, level int) int { return min(fan, (size-1-leader)>>(level*fanShift)+1) }
	for m.levels = 0; m.levels < own && seats(int(m.num), m.levels) > 1; m.levels++ {
		m.seats[m.levels] = uint8(seats(int(m.num), m.levels))
	}
	m.top = nil
	if size > 1 && own >= height-1 {
		m.top, m.topSeats = m.team.member(0).circles[height-1], seats(0, height-1)
	}
}

func (c *circle) ring(from, to int) {
	for _, m := range c.members[from:to] {
		m.Tasks.Bell.Ring()
	}
}
