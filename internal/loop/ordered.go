package loop

import "weft/internal/sys"

// BeginOrdered waits until all chunks before the member's own are through their ordered regions.
func (m *Member) BeginOrdered() {
	if m.ordered {
		turn := m.firstTurn + m.from
		m.await(&m.slot.turn.Uint64, turn, turn)
	}
}

// EndOrdered ends an ordered region. An iteration has at most one, so after as many as the chunk has iterations
// the next chunk need not wait for the rest of this one.
func (m *Member) EndOrdered() {
	if m.ordered {
		if m.regions--; m.regions == 0 {
			m.passTurn()
		}
	}
}

func (m *Member) passTurn() {
	turn := m.firstTurn + m.to
	sys.StoreRelease64(&m.slot.turn.Uint64, turn) // pairs with BeginOrdered
	m.ring(turn)
}
