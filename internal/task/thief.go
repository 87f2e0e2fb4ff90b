package task

import "weft/internal/sys"

// A thief is a member's memory of its attempts to steal. It waits longer after each that did not pay, since every
// attempt takes cache lines from the victim, who runs a tiny task faster than it can hand it over.
type thief struct {
	victim int // the first to ask
	random uint32
	last   uint64 // Ticks at the end of the latest attempt
	delay  uint64
	cost   uint64 // the Ticks that a theft has lately taken, which depends on how far apart the cores are
}

// In Ticks.
const (
	// A task shorter than this, or than its theft, costs its creator more to lose than to run
	// (bench: one-producer, taskloop-4k).
	worthStealing = 600
	// A theft that took longer was interrupted.
	longestTheft = 4_000
	// The longest wait after such a task (bench: one-producer, taskloop-64), and after finding none.
	longestDelay, longestEmptyDelay = 24_000, 1_500
	shortestDelay                   = 200
)

func (h *thief) backOff(now, longest uint64) {
	h.last, h.delay = now, max(h.delay, min(2*h.delay+shortestDelay, longest))
}

func (w *Worker) steal(within *Task, thorough bool) *Task {
	h, n := &w.thief, len(w.peers)
	attempts := min(2, n-1)
	if thorough {
		attempts = n
	}
	victim, began := h.victim%n, sys.Ticks()
	for range attempts {
		if victim == w.num {
			victim = (victim + 1) % n
		}
		if t := w.peers[victim].deque.steal(w.Phase, within); t != nil {
			t.fetch()
			h.victim, h.cost = victim, (3*h.cost+min(sys.Ticks()-began, longestTheft))/4
			w.wakeOne()
			return t
		}
		if victim++; !thorough {
			h.random = h.random*1664525 + 1013904223
			victim = int(h.random >> 16)
		}
		victim %= n
	}
	h.victim = victim // or else all the idle members of a large team would go on asking one producer
	h.backOff(sys.Ticks(), longestEmptyDelay)
	return nil
}
