package task

import (
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/sys"
)

// A Group is a taskgroup region. It holds the tasks that its opener generates in it, and they hold their own children.
type Group struct {
	outer      *Group
	opener     *Task
	Reductions *Reductions
	hidden     bool // it is there for a task reduction, not for a taskgroup construct
	cancelled  atomic.Bool
	_          sys.Pad // every task of the group may read the above
	tally
}

// BeginGroup begins a taskgroup.
func (w *Worker) BeginGroup() *Group {
	g := w.spareGroups
	if g == nil {
		g = sys.New[Group]()
		g.runner.Store(w)
	} else {
		w.spareGroups = g.outer
	}
	t := w.Current()
	g.outer, g.opener, g.Reductions, g.hidden = t.group, t, nil, false
	t.group = g
	if event.On() {
		w.traceGroup()
	}
	return g
}

// BeginReducing begins the group that a reduction clause with the task modifier implies.
func (w *Worker) BeginReducing(r *Reductions) *Group {
	g := w.BeginGroup()
	g.Reductions, g.hidden = r, true
	return g
}

// Group is the innermost group of the current task, or nil.
func (w *Worker) Group() *Group { return w.current.group }

// EndGroup waits for the tasks of the innermost group and all their descendants, and returns its reductions.
func (w *Worker) EndGroup() *Reductions {
	t := w.current
	g := t.group
	t.restart()
	if event.On() {
		w.traceGroupEnd(g)
	} else if g.total() != 0 {
		w.await(t, func() bool { return g.total() == 0 })
	}
	w.popGroup(t)
	return g.Reductions
}

func (w *Worker) popGroup(t *Task) {
	g := t.group
	if g.cancelled.Load() {
		g.cancelled.Store(false)
	}
	t.group = g.outer
	g.outer, w.spareGroups = w.spareGroups, g
}

// CancelGroup cancels the innermost taskgroup.
func (w *Worker) CancelGroup() {
	g := w.current.group
	for g != nil && g.hidden && g.outer != nil {
		g = g.outer
	}
	if g != nil {
		g.cancelled.Store(true)
	}
}

// RegionCancelled reports whether the parallel region is cancelled.
func (w *Worker) RegionCancelled() bool { return w.pool.Cancelled.Load() == w.Phase }

// Forsaken reports whether the other members may never come to where this one waits for them.
func (w *Worker) Forsaken() bool { return w.pool.Abandoned || w.RegionCancelled() }

// Cancelled reports whether the current task's region or any of its taskgroups is cancelled.
func (w *Worker) Cancelled() bool {
	for g := w.current.group; g != nil; g = g.outer {
		if g.cancelled.Load() {
			return true
		}
	}
	return w.RegionCancelled()
}
