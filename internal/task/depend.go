package task

import (
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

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

// A task may have this many children outstanding, and windowPerMember more for each member, before it is slowed.
// That is a few MiB, and far enough ahead for tiled factorisations.
const window, windowPerMember = 4096, 64

// StartAfter is Start for a task with dependences.
func (w *Worker) StartAfter(t *Task, list Dependences) {
	if event.On() && t.Flags&traced == 0 {
		w.traceStartAfter(t, list)
		return
	}
	w.detaching = nil
	parent := w.Current()
	if parent.Flags&Final != 0 {
		t.Flags |= Undeferred
	}
	g := parent.graph
	brief := g != nil && g.grain.expectBrief(t.Fn, w.Phase)
	if g != nil && parent.children() != 0 {
		if brief && g.grain.allBrief() {
			w.clearBacklog(parent)
		}
		w.slowDown(parent)
	}
	// A task that is over before the next is generated needs no place in the graph.
	if t.Flags&detached == 0 && (g == nil || parent.children() == 0 || g.met(list)) {
		if brief {
			fn, began := t.Fn, sys.Ticks()
			w.runAtOnce(t)
			g.grain.observe(fn, sys.Ticks()-began)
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

// slowDown makes a parent that is far ahead of its children run them. It never waits while an event is pending,
// since the backlog may be waiting for the parent to fulfil that.
func (w *Worker) slowDown(parent *Task) {
	limit := int64(window + windowPerMember*len(w.peers))
	s := search{within: parent}
	for parent.children() >= limit && !settings.Global.Unthrottled {
		if w.find(&s, true) {
			w.runFound(&s)
		} else if w.pool.events.Load() != 0 ||
			!w.await(parent, func() bool { return parent.children() < limit || w.pool.events.Load() != 0 }) {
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
		if event.On() {
			w.traceDetaching(t, list)
		}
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
