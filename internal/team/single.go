package team

import (
	"weft/internal/event"
	"weft/internal/wait"
)

// Single reports whether the thread is the first to reach a single construct.
func (t *Thread) Single() bool {
	won := t.winsSingle()
	if event.On() {
		t.traceSingle(won)
	}
	return won
}

func (t *Thread) winsSingle() bool {
	if t.Size == 1 {
		return true
	}
	m := t.Member
	m.singles++
	winners := &m.notice.singles
	return wait.Behind(winners, m.singles, int(m.num)) && winners.CompareAndSwap(m.singles-1, m.singles)
}

// Broadcast is a barrier at which one member, the sender, gives the others an address, or 0 if the region
// is cancelled. They must pass another barrier before the next Broadcast.
func (t *Thread) Broadcast(address uintptr, sender bool) uintptr {
	if sender {
		t.notice.broadcast = address
	}
	if t.Synchronize(event.ImplementationBarrier) {
		return 0
	}
	return t.notice.broadcast
}
