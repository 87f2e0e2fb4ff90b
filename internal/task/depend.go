package task

import "weft/internal/sys"

// A Kind is a dependence type. Out stands for inout too.
type Kind uint8

// The dependence types.
const (
	In Kind = iota
	Out
	MutexInOutSet
	InOutSet
	AllMemory
)

// A Dependence is one item of a depend clause.
type Dependence struct {
	Address uintptr
	Kind    Kind
}

// Dependences reads a compiler's list of them in place.
type Dependences struct {
	Count int
	At    func(i int) Dependence
}

const (
	// A task may have this many children outstanding, and windowPerMember more for each member, before it is slowed.
	// That is a few MiB, and far enough ahead for tiled factorisations (bench: sparse-lu, wavefront).
	window, windowPerMember = 4096, 64

	// In Ticks: a child shorter than this takes less time to run than to put through the graph (bench: chains).
	worthDeferring = 900
	// Children run at once after this many short ones in a row, and behind a backlog of windowPerMember for each
	// member, which is where libgomp stops deferring.
	shortStreak = 16
	// While they do, one in this many is timed.
	sampling = 16
	// In Ticks: how long the parent waits for its backlog to clear before it gives that up.
	clearingTime = 60_000
)

// observe takes note of how long a child ran. The count is only a hint, so updates may be lost.
func (g *graph) observe(ticks uint64) {
	switch short := g.short.Load(); {
	case ticks >= worthDeferring && short != 0:
		g.short.Store(0)
	case ticks < worthDeferring && short < shortStreak:
		g.short.Store(short + 1)
	}
}

// StartAfter is Start for a task with dependences.
func (w *Worker) StartAfter(t *Task, list Dependences) {
	w.detaching = nil
	parent := w.Current()
	if parent.Flags&Final != 0 {
		t.Flags |= Undeferred
	}
	g := parent.graph
	w.slowDown(parent)
	// A task that is over before the next is generated needs no place in the graph.
	if t.Flags&detached == 0 && (parent.children() == 0 || g == nil || g.met(list)) {
		if g != nil && g.atOnce {
			w.runSampled(t, g)
			return
		}
		if t.Flags&Undeferred != 0 || w.Backlogged() {
			w.runAtOnce(t)
			return
		}
	}
	undeferred := t.Flags&Undeferred != 0
	switch ready := w.addToGraph(t, parent, list); {
	case undeferred || ready && w.Backlogged():
		w.run(t)
	case ready:
		w.enqueue(t)
	}
}

// addToGraph reports whether the task is ready. For an undeferred task it waits until it is.
func (w *Worker) addToGraph(t, parent *Task, list Dependences) bool {
	if parent.graph == nil {
		parent.graph = sys.New[graph]()
	}
	w.generate(t)
	w.activate()
	undeferred := t.Flags&Undeferred != 0
	if parent.graph.add(w, t, list) {
		return true
	}
	return undeferred && w.await(parent, func() bool { return t.blockers.Load() == unblocked })
}

func (w *Worker) runSampled(t *Task, g *graph) {
	if g.runs++; g.runs%sampling != 0 {
		w.runAtOnce(t)
		return
	}
	began := sys.Ticks()
	w.runAtOnce(t)
	if sys.Ticks()-began >= worthDeferring {
		// An interrupt or a cache miss can lengthen one task, but hardly the next as well.
		g.runs--
		g.atOnce = g.short.Swap(0) != 0
	} else if g.short.Load() == 0 {
		g.short.Store(1)
	}
}

// slowDown makes a parent that is far ahead of its children run them. It never waits while an event is pending,
// since the backlog may be waiting for the parent to fulfil that.
func (w *Worker) slowDown(parent *Task) {
	g, children, least := parent.graph, parent.children(), int64(windowPerMember*len(w.peers))
	if g == nil || children < least {
		return
	}
	if g.short.Load() == shortStreak {
		began, before := sys.Ticks(), children
		w.await(parent, func() bool {
			if children = parent.children(); children != before {
				began, before = sys.Ticks(), children
			}
			return children == 0 || g.short.Load() == 0 || sys.Ticks()-began > clearingTime
		})
		if g.atOnce = children == 0; !g.atOnce {
			g.short.Store(0)
		}
	}
	s := search{within: parent}
	for parent.children() >= window+least {
		if w.find(&s, true) {
			w.runFound(&s)
		} else if w.pool.events.Load() != 0 ||
			!w.await(parent, func() bool { return parent.children() < window+least || w.pool.events.Load() != 0 }) {
			return
		}
	}
}

// AwaitDependences is taskwait with depend clauses, and what clang calls before an undeferred task that has them.
func (w *Worker) AwaitDependences(list Dependences, nowait bool) {
	if nowait {
		w.StartAfter(w.New(0, 0, 0, 0), list)
		return
	}
	if t := w.detaching; t != nil { // it may outlast its body, so later tasks must find it in the graph
		t.Flags |= Undeferred
		w.addToGraph(t, w.Current(), list)
		return
	}
	// The caller's body runs after the empty task has left the graph, too late to exclude anyone.
	w.StartAfter(w.New(0, Undeferred, 0, 0), Dependences{list.Count, func(i int) Dependence {
		d := list.At(i)
		if d.Kind == MutexInOutSet {
			d.Kind = Out
		}
		return d
	}})
}

// StartElsewhere starts a task that a thread outside the team is to run. Whichever thread makes it ready passes it to
// send, which must not wait. Its receiver calls RunSent.
func (w *Worker) StartElsewhere(t *Task, list Dependences, send func(*Task)) {
	parent := w.Current()
	w.slowDown(parent)
	t.Flags, t.send = t.Flags&^Undeferred|elsewhere, send
	if t.Flags&detached == 0 {
		t.holds.Store(1)
	}
	if w.addToGraph(t, parent, list) {
		send(t)
	}
}

// RunSent runs and completes a task of another team's, within w's current task.
func (w *Worker) RunSent(t *Task) {
	w.BeginUnnamed()
	w.execute(t)
	w.End()
	if t.holds.Add(-1) == 0 {
		t.complete(nil)
	}
}
