package task

import (
	"weft/internal/event"
	"weft/internal/sys"
)

var dependenceTypes = [...]uint32{In: event.In, Out: event.InOut, MutexInOutSet: event.MutexInOutSet,
	InOutSet: event.InOutSet, AllMemory: event.AllMemory}

// TraceDependences raises the dependences of a task, which fill writes.
func (w *Worker) TraceDependences(t *event.Task, count int, fill func(i int) event.Dependence) {
	if count == 0 || event.Dependences.Callback() == 0 {
		return
	}
	list := sys.Grow(w.tracing.dependences, count)
	for i := range count {
		list[i] = fill(i)
	}
	w.tracing.dependences = list
	event.Dependences.Raise(t.ID(), sys.Address(&list[0]), uintptr(count), 0, 0, 0)
}

func (w *Worker) announceDependent(t *Task, e event.Entry, list Dependences) {
	w.announce(t, e, list.Count > 0)
	w.TraceDependences(&t.record.Task, list.Count, func(i int) event.Dependence {
		d := list.At(i)
		if d.Kind == AllMemory {
			d.Address = 0
		}
		return event.Dependence{Variable: uint64(d.Address), Type: dependenceTypes[d.Kind]}
	})
}

// traceStartAfter tells of an undeferred task as clang's code has it: a taskwait with its dependences comes first.
//
//go:noinline
func (w *Worker) traceStartAfter(t *Task, list Dependences) {
	state := event.Overhead
	switch {
	case t.Flags&Undeferred == 0:
	case t.Fn == 0:
		state = event.WaitTaskwait
	default:
		w.detaching = nil
		if w.AwaitDependences(list, false); t.Flags&detached == 0 {
			w.Start(t)
			return
		}
	}
	e := w.Enter(state)
	w.announceDependent(t, e, list)
	w.StartAfter(t, list)
	e.Leave()
}

// traceDetaching is the same for a detached task that Begin will begin.
//
//go:noinline
func (w *Worker) traceDetaching(t *Task, list Dependences) {
	w.detaching = nil
	w.AwaitDependences(list, false)
	e := w.Enter(event.Overhead)
	w.announceDependent(t, e, list)
	e.Leave()
}

//go:noinline
func (w *Worker) traceElsewhere(t *Task, list Dependences) {
	e := w.Enter(event.Overhead)
	w.announceDependent(t, e, list)
	e.Leave()
}

// A stage only counts its members. For a tool that asks which task waits for which, it lists them too, from when
// they join until just before the tool hears that they are complete. The graph's mutex guards the lists.
type edges struct {
	seats    []seat // one for each link
	lastSink uint64 // the serial number of the latest task that was said to wait for this one
}

type seat struct {
	record *record
	next   *seat
	from   **seat
}

// traceEdges follows a task's joining its stages. It cannot start before this returns.
//
//go:noinline
func (g *graph) traceEdges(w *Worker, t *Task) {
	if event.TaskDependence.Callback() == 0 {
		return
	}
	r := t.record
	r.seats, r.lastSink = sys.Grow(r.seats[:cap(r.seats)], len(t.links))[:len(t.links)], g.serial
	g.mutex.Acquire(w.Waiter)
	for i := range t.links {
		s, own := t.links[i].stage, &r.seats[i]
		if before := s.previous; before != nil && before.next == s { // or else it has been reused
			for source := before.seats; source != nil; source = source.next {
				if source.record.lastSink != g.serial {
					source.record.lastSink = g.serial
					event.TaskDependence.Raise(source.record.ID(), r.ID(), 0, 0, 0, 0)
				}
			}
		}
		if *own = (seat{r, s.seats, &s.seats}); own.next != nil {
			own.next.from = &own.next
		}
		s.seats = own
	}
	g.mutex.Release()
}

func (t *Task) dropEdges() {
	if len(t.links) == 0 || len(t.record.seats) == 0 {
		return
	}
	g := t.parent.Load().graph
	g.mutex.Acquire(nil)
	for i := range t.record.seats {
		own := &t.record.seats[i]
		if *own.from = own.next; own.next != nil {
			own.next.from = own.from
		}
	}
	g.mutex.Release()
	t.record.seats = t.record.seats[:0]
}
