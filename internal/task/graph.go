package task

import (
	"sync/atomic"

	"weft/internal/lock"
	"weft/internal/sys"
	"weft/internal/wait"
)

// A graph orders the children of one task by their dependences.
//
// The tasks that name one address form a queue of stages. A stage is one writer, or a run of tasks of another kind,
// which do not wait for each other. The table knows the last stage of each address, and only the parent uses it.
//
// A stage counts its members that are not complete, plus one while the table has it. Whoever brings that to zero
// opens the next stage, which takes one blocker from each task that waits in it. So n readers followed by m members
// of a set cost n+m steps, not n times m.
type graph struct {
	table  table
	serial uint64 // of the task being added
	grain  grain

	stages freeList
	mutex  lock.Lock // guards held and parked in every stage
}

type stage struct {
	spare
	kind    Kind
	held    bool // of a mutexinoutset: one member is ready or running
	members atomic.Int32
	waiting atomic.Pointer[link] // a stack of members, or &opened
	next    *stage               // written before the table lets go of this one
	parked  *Task                // members that wait only for held

	// For a tool: see edges.
	previous *stage
	seats    *seat
}

// A link is one task's place in one stage.
type link struct {
	task  *Task
	stage *stage
	next  *link
	entry *entry // only while the task is being added
}

var opened link

// allMemory is the address under which tasks that depend on omp_all_memory queue. While one is outstanding, every
// later task reads this address.
const allMemory = ^uintptr(0)

// A descriptor keeps this many links for its next task, and a graph that has had this many tasks.
const keptLinks, keptTasks = 64, 64

// add enters a task, and reports whether it is ready.
func (g *graph) add(w *Worker, t *Task, list Dependences) bool {
	everything := g.gather(t, list)
	t.blockers.Store(int32(len(t.links) + 1))
	met := int32(1)
	for i := range t.links {
		if g.join(w, &t.links[i]) {
			met++
		}
	}
	if t.Flags&traced != 0 {
		g.traceEdges(w, t)
	}
	if everything {
		g.table.keepOnly(allMemory, func(s *stage) { g.leave(w, s) })
	}
	return t.blockers.Add(-met) == 0 && g.exclude(w, t)
}

// gather gives t one link for each address that it depends on, and reports whether that is all memory.
func (g *graph) gather(t *Task, list Dependences) (everything bool) {
	g.serial++
	g.table.reserve(list.Count+1, &g.stages)
	t.reserveLinks(list.Count + 1)
	for i := range list.Count {
		if d := list.At(i); d.Kind == AllMemory {
			everything = true
		} else if d.Address != 0 {
			g.want(t, g.table.enter(d.Address), d.Kind)
		}
	}
	if everything {
		g.table.enter(allMemory)
		t.reserveLinks(g.table.used)
		for i := range g.table.entries {
			if e := &g.table.entries[i]; e.address != 0 {
				g.want(t, e, Out)
			}
		}
	} else if e := g.table.find(allMemory); e != nil && !e.finished() {
		g.want(t, e, In)
	}
	return everything
}

func (t *Task) reserveLinks(n int) { t.links = sys.Grow(t.links[:cap(t.links)], n)[:len(t.links)] }

func (g *graph) want(t *Task, e *entry, kind Kind) {
	if e.serial != g.serial {
		e.serial, e.wanted = g.serial, kind
		t.links = t.links[:len(t.links)+1]
		t.links[len(t.links)-1] = link{task: t, entry: e}
	} else if e.wanted != kind {
		e.wanted = Out // or else the task would wait for itself
	}
}

// join puts a link in the last stage of its address or in a new one, and reports whether that stage is open.
func (g *graph) join(w *Worker, l *link) bool {
	e := l.entry
	last, kind := e.stage, e.wanted
	if kind == MutexInOutSet {
		l.task.Flags |= exclusive
	}
	switch {
	case e.finished():
		if last == nil {
			e.stage = g.newStage(&opened)
		}
		l.stage = e.stage
		l.stage.kind = kind
		l.stage.members.Store(2)
		return true
	case kind == last.kind && kind != Out:
		l.stage = last
		last.members.Add(1)
		for {
			if l.next = last.waiting.Load(); l.next == &opened {
				return true
			}
			if last.waiting.CompareAndSwap(l.next, l) {
				return false
			}
		}
	}
	l.stage = g.newStage(l)
	l.stage.kind = kind
	l.stage.members.Store(2)
	e.stage, last.next, l.stage.previous = l.stage, l.stage, last
	g.leave(w, last)
	return false
}

func (g *graph) newStage(waiting *link) *stage {
	s := (*stage)(g.stages.take())
	if s == nil {
		s = sys.New[stage]()
	}
	s.next = nil
	sys.StoreReleasePointer(&s.waiting, waiting)
	return s
}

// leave takes a member, or the table, from a stage.
func (g *graph) leave(w *Worker, s *stage) {
	if s.members.Add(-1) != 0 {
		return
	}
	next := s.next
	g.stages.giveFromAfar(&s.spare)
	if next == nil {
		return
	}
	for l := next.waiting.Swap(&opened); l != nil; {
		t := l.task
		l = l.next // before t can run and be reused
		if t.blockers.Add(-1) == 0 && g.exclude(w, t) {
			t.ready(w)
		}
	}
}

// remove takes a complete task out of the graph.
func (g *graph) remove(w *Worker, t *Task) {
	if t.Flags&exclusive != 0 {
		g.admitOthers(w, t)
	}
	for i := range t.links {
		g.leave(w, t.links[i].stage)
	}
	if t.links = t.links[:0]; cap(t.links) > keptLinks {
		sys.FreeSlice(t.links)
		t.links = nil
	}
}

func (w *Worker) waiter() *wait.Waiter {
	if w == nil {
		return nil
	}
	return w.Waiter
}

// exclude takes all of a task's mutexinoutset stages, or else parks it and reports false.
func (g *graph) exclude(w *Worker, t *Task) bool {
	if t.Flags&exclusive == 0 {
		return true
	}
	g.mutex.Acquire(w.waiter())
	taken := t.takeOrPark()
	g.mutex.Release()
	return taken
}

func (t *Task) takeOrPark() bool {
	for i := range t.links {
		if s := t.links[i].stage; s.held {
			t.queued, s.parked = s.parked, t
			return false
		}
	}
	t.setHeld(true)
	return true
}

func (t *Task) setHeld(held bool) {
	for i := range t.links {
		if s := t.links[i].stage; s.kind == MutexInOutSet {
			s.held = held
		}
	}
}

func (g *graph) admitOthers(w *Worker, t *Task) {
	g.mutex.Acquire(w.waiter())
	t.setHeld(false)
	for i := range t.links {
		for s := t.links[i].stage; !s.held && s.parked != nil; {
			other := s.parked
			if s.parked = other.queued; other.takeOrPark() {
				other.ready(w)
			}
		}
	}
	g.mutex.Release()
}

// met reports whether a task with these dependences could run now, and be over before the next is generated.
func (g *graph) met(list Dependences) bool {
	for i := range list.Count {
		if d := list.At(i); d.Kind == AllMemory || !g.admits(d) {
			return false
		}
	}
	return g.admits(Dependence{allMemory, In})
}

func (g *graph) admits(d Dependence) bool {
	e := g.table.find(d.Address)
	return e == nil || e.finished() ||
		(d.Kind == In || d.Kind == InOutSet) && e.stage.kind == d.Kind && e.stage.waiting.Load() == &opened
}

// shrink follows the last child of the graph's task. A small graph stays as it is for the descriptor's next task.
func (g *graph) shrink() {
	g.grain.generated = 0
	if g.serial > keptTasks || len(g.table.entries) > smallestTable {
		g.serial = 0
		g.table.keepOnly(0, func(s *stage) { g.stages.give(&s.spare) })
		for s := g.stages.take(); s != nil; s = g.stages.take() {
			sys.Free((*stage)(s))
		}
	}
}
