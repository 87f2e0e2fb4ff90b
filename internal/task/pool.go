package task

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A Pool is what the members of a team share about its tasks. In a phase without tasks nothing in it is written.
// A phase is the time from one barrier or fork to the next barrier or join, and all members count phases alike.
type Pool struct {
	_ sys.Pad
	// Read by every waiting member, and rarely written.
	active    atomic.Uint64 // the latest phase in which a task was deferred
	Cancelled atomic.Uint64 // the latest phase in which the region was cancelled
	drowsy    atomic.Bool   // some member may be asleep
	Abandoned bool          // this is a forked child, in which the other members do not exist
	Unjoined  bool          // it is the team of a thread's own initial task, for whose tasks nothing may ever wait
	_         sys.Pad

	list   list
	events atomic.Int32 // not yet fulfilled
	_      sys.Pad
}

// Quiesce tells members that have yet to notice the end of a region that it has no tasks left.
func (p *Pool) Quiesce() {
	if p.active.Load() != 0 {
		sys.StoreRelease64(&p.active, 0)
	}
}

// Abandon is for a forked child. From now on a wait ends when there is no task to run.
func (p *Pool) Abandon() {
	p.Abandoned = true
	p.list.lock.Init()
}

// Values of Worker.dozing.
const (
	awake       = iota
	idle        // it may run any task
	constrained // only descendants of the task that it waits in
)

// wakeOne wakes a member for a new task, if any sleeps: one that may run it for certain, or else all that might.
// Pushes that come while drowsy is clear wake nobody, so each thief passes the call on.
func (w *Worker) wakeOne() {
	if w.pool.drowsy.Load() {
		w.pool.wake(w.peers, w.num+1)
	}
}

func (p *Pool) wake(workers []*Worker, from int) {
	if !p.drowsy.Swap(false) {
		return
	}
	for _, state := range [...]uint32{idle, constrained} {
		for i := range workers {
			w := workers[(from+i)%len(workers)]
			if w.dozing.Load() != state || !w.dozing.CompareAndSwap(state, awake) {
				continue
			}
			if state == idle {
				p.drowsy.Store(true)
				w.Bell.Ring()
				return
			}
			w.Bell.Ring()
		}
	}
}
