package task

import (
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
)

// A grain is what a parent has learnt about how long its dependent children run. Passing a task through the graph to
// another core moves about ten cache lines, so the children of a construct that has proved brief run at once.
// The counts are only hints, and updates may be lost.
type grain struct {
	generated uint32 // since the parent last waited for its children
	phase     uint64
	_         sys.Pad

	streak     atomic.Int32 // of brief children, whatever their construct
	constructs [8]struct {
		fn     atomic.Uintptr
		streak atomic.Int32
	}
}

const (
	// In Ticks: where two threads draw level with one (bench: wavefront, chains).
	worthDeferring = 4_000
	// How many children in a row must be brief. One that is only a little long may have met a cache miss,
	// so it takes two of those to end a full streak.
	briefStreak = 8
	// Programs count on the first tasks being deferred.
	alwaysDeferred = 32
	// In Ticks: how long a parent waits for the next of its brief children before it stops taking them for brief.
	clearingTime = 60_000
)

func (g *grain) index(fn uintptr) int {
	return int(uint64(fn) * sys.Golden >> 32 % uint64(len(g.constructs)))
}

// observe takes note of how long a child ran. While nothing changes, it writes nothing.
func (g *grain) observe(fn uintptr, ticks uint64) {
	c := &g.constructs[g.index(fn)]
	if c.fn.Load() != fn {
		c.fn.Store(fn)
		c.streak.Store(0)
	}
	for _, streak := range [...]*atomic.Int32{&c.streak, &g.streak} {
		switch n := streak.Load(); {
		case ticks < worthDeferring && n < briefStreak*3/2 && !settings.Global.Unthrottled:
			streak.Store(n + 1)
		case ticks >= worthDeferring*briefStreak && n > 0:
			streak.Store(0)
		case ticks >= worthDeferring && n > 0:
			streak.Store(max(n-briefStreak/2, 0))
		}
	}
}

// expectBrief counts a new child, and reports whether it is best run at once.
func (g *grain) expectBrief(fn uintptr, phase uint64) bool {
	if g.phase != phase {
		g.phase, g.generated = phase, 0
	}
	if g.generated < alwaysDeferred {
		g.generated++
		return false
	}
	c := &g.constructs[g.index(fn)]
	return c.fn.Load() == fn && c.streak.Load() >= briefStreak
}

func (g *grain) allBrief() bool { return g.streak.Load() >= briefStreak }

// clearBacklog finishes a parent's brief children, or else each new one would have to queue behind them.
func (w *Worker) clearBacklog(parent *Task) {
	g, began, before := &parent.graph.grain, sys.Ticks(), parent.children()
	w.await(parent, func() bool {
		if children := parent.children(); children != before {
			began, before = sys.Ticks(), children
		}
		return before == 0 || !g.allBrief() || sys.Ticks()-began > clearingTime
	})
	if before != 0 {
		g.streak.Store(0)
	}
}

// restart follows a wait for the task's children.
func (t *Task) restart() {
	if t.graph != nil {
		t.graph.grain.generated = 0
	}
}
