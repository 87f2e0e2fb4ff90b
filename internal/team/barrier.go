package team

import (
	"weft/internal/event"
	"weft/internal/sys"
)

// A barrier's signals are phase numbers, one word for each seat of a circle, so nothing is ever reset.
//
//  1. A member runs tasks until none is left that descends from its implicit task.
//  2. It waits for those that it leads, from the lowest circle up, and then writes its own word for its leader.
//  3. In the top circle all wait for each other, which saves the way back. Elsewhere it waits for its leader's word.
//  4. It writes its word in the circles that it leads, from the highest down.
//
// Only a task can generate a task, so a subtree that has arrived stays empty. Every wait runs other members' tasks.
// A member that cancels the region never arrives, so a barrier is passed by all or by none.

// Barrier is the barrier construct. It reports whether the region is cancelled.
func (t *Thread) Barrier() bool {
	m := t.Member
	if m.Tasks.RegionCancelled() { // clang calls a barrier on the way out
		return true
	}
	if t.Size == 1 && m.Tasks.InExplicit() { // not allowed, but harmless unless it waits for its own task
		return false
	}
	m.Tasks.Drain()
	lower := m.levels
	if m.up == nil && lower > 0 {
		lower--
	}
	if !m.gather(lower, 0) {
		return m.Tasks.RegionCancelled()
	}
	if top := m.top; top != nil {
		sys.StoreRelease64(&top.arrived[m.seat], m.Tasks.Phase)
		if !m.awaitSeats(top, 0, m.topSeats) {
			return m.Tasks.RegionCancelled()
		}
		top.ring(0, m.topSeats) // the last to arrive gets here without sleeping
	} else if !m.report() {
		return m.Tasks.RegionCancelled()
	}
	m.release(lower)
	return false
}

// awaitSeats reports false if the members in those seats will never arrive.
// It is not inlined, because nothing would be inlined into the copy of its closure.
//
//go:noinline
func (m *Member) awaitSeats(c *circle, from, to int) bool {
	phase := m.Tasks.Phase
	return m.Tasks.Await(func() bool {
		for from < to && c.arrived[from].Load() >= phase {
			from++
		}
		return from == to || m.Tasks.RegionCancelled()
	}) && from == to
}

// gather waits for the member's lowest circles. It folds their reduction data into its own by combine, if given.
func (m *Member) gather(levels int, combine uintptr) bool {
	for level := range levels {
		c, seats := m.circles[level], int(m.seats[level])
		if !m.awaitSeats(c, 1, seats) {
			return false
		}
		for seat := 1; seat < seats && combine != 0; seat++ {
			if event.On() {
				m.traceCombine(combine, c.members[seat].reduceData)
			} else {
				sys.Call(combine, m.reduceData, c.members[seat].reduceData, 0, 0)
			}
		}
	}
	return true
}

// report tells the member's leader that its subtree has arrived, and waits for the answer.
func (m *Member) report() bool {
	if m.up == nil {
		return !m.Tasks.RegionCancelled()
	}
	sys.StoreRelease64(&m.up.arrived[m.seat], m.Tasks.Phase)
	m.up.ring(0, 1)
	return m.awaitSeats(m.up, 0, 1)
}

func (m *Member) release(levels int) {
	for level := levels - 1; level >= 0; level-- {
		c := m.circles[level]
		sys.StoreRelease64(&c.arrived[0], m.Tasks.Phase)
		c.ring(1, int(m.seats[level]))
	}
	m.Tasks.NextPhase()
	m.Loop.Settle()
}

// Gather is a barrier that holds the others until the primary thread calls Release. On the way it calls
// combine(into, from), unless that is 0, until the primary thread's data has everyone's. It reports true to that thread.
func (t *Thread) Gather(data, combine uintptr) bool {
	if event.On() {
		return t.traceGather(data, combine)
	}
	return t.gatherAll(data, combine)
}

func (t *Thread) gatherAll(data, combine uintptr) bool {
	m := t.Member
	m.Tasks.Drain()
	m.reduceData = data
	if !m.gather(m.levels, combine) || m.up == nil {
		return m.up == nil
	}
	if m.report() {
		m.release(m.levels)
	}
	return false
}

// Release ends the barrier that Gather began.
func (t *Thread) Release() {
	if !t.Tasks.RegionCancelled() {
		t.release(t.levels)
	}
}

// Synchronize is Barrier, for a barrier of the given kind.
func (t *Thread) Synchronize(kind event.Sync) bool {
	if event.On() {
		return t.TraceBarrier(kind)
	}
	return t.Barrier()
}
