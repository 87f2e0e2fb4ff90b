package task

import (
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/wait"
)

// Start runs or defers a new task without dependences. For a task that is running, it asks for the next part.
func (w *Worker) Start(t *Task) {
	switch {
	case t.Flags&started != 0:
		t.Flags |= resumed
	case event.On() && t.Flags&traced == 0:
		w.traceStart(t)
	case t.Flags&Undeferred != 0 || w.Backlogged() || t.Priority > 0 && w.listBacklogged():
		w.runAtOnce(t)
	default:
		w.generate(t)
		w.enqueue(t)
	}
}

// needsName is the flags that the current task must carry while it runs.
const needsName = Final | detached | traced

func (w *Worker) runAtOnce(t *Task) {
	if t.Flags&needsName != 0 {
		w.generate(t)
		w.run(t)
		return
	}
	w.BeginUnnamed()
	w.execute(t)
	w.End()
	t.free(w)
}

func (w *Worker) generate(t *Task) {
	w.adopt(t, w.Current())
	w.detaching = nil
}

// Begin begins an undeferred task whose first part the caller runs itself. Finish follows.
func (w *Worker) Begin(t *Task) {
	if event.On() {
		w.traceBegin(t)
		return
	}
	t.Flags |= started
	if t.Flags&needsName == 0 {
		w.BeginUnnamed()
		return
	}
	if t.Flags&adopted == 0 { // or else AwaitDependences has been here
		w.generate(t)
	}
	w.enter(t)
}

// Finish ends the task that Begin began.
func (w *Worker) Finish(t *Task) {
	if t.Flags&traced != 0 {
		w.traceFinish(t)
		return
	}
	w.finishParts(t)
	named := t.Flags&needsName != 0
	w.End()
	if !named {
		t.free(w)
	}
}

// SetPriority applies a priority clause.
func (t *Task) SetPriority(priority int32) {
	t.Priority = max(min(priority, settings.Global.MaxTaskPriority), 0)
}

// activate tells the team that this phase has tasks.
func (w *Worker) activate() {
	if w.deque.phase.Load() == w.Phase {
		return
	}
	w.deque.open(w.Phase)
	if wait.Behind(&w.pool.active, w.Phase, w.num) {
		sys.StoreRelease64(&w.pool.active, w.Phase)
	}
}

func (w *Worker) enqueue(t *Task) {
	w.activate()
	if t.Priority > 0 || !w.deque.push(t) {
		w.pool.list.push(w.Waiter, t)
	}
	w.wakeOne()
}

// ready hands on a task whose dependences are met. A thread outside the team has no w.
func (t *Task) ready(w *Worker) {
	home := t.home // t may be gone as soon as it is handed on
	switch {
	case t.Flags&elsewhere != 0:
		t.send(t)
	case t.Flags&Undeferred != 0:
		t.blockers.Store(unblocked)
		home.Bell.Ring()
	case w != nil:
		w.enqueue(t)
	default:
		peers := home.peers // which may change once the task is complete
		home.pool.list.push(nil, t)
		home.pool.wake(peers, 0)
	}
}

// unblocked is the value of Task.blockers that lets the creator of an undeferred task go on.
const unblocked = -1
