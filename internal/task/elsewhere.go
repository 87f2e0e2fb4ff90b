package task

import "weft/internal/event"

// StartElsewhere starts a task that a thread outside the team is to run. Whichever thread makes it ready passes it to
// send, which must not wait. Its receiver calls RunSent and then EndSent.
func (w *Worker) StartElsewhere(t *Task, list Dependences, send func(*Task)) {
	parent := w.Current()
	w.slowDown(parent)
	t.Flags, t.send = t.Flags&^Undeferred|elsewhere, send
	if event.On() {
		w.traceElsewhere(t, list)
	}
	if t.Flags&detached == 0 {
		t.holds.Store(1)
	}
	if w.addToGraph(t, parent, list) {
		send(t)
	}
}

// RunSent runs a task of another team's, within w's current task.
func (w *Worker) RunSent(t *Task) {
	if event.On() {
		w.traceSent(t)
	} else {
		w.BeginUnnamed()
		w.execute(t)
		w.End()
	}
}

// EndSent completes the task that RunSent has run.
func (t *Task) EndSent() {
	if t.holds.Add(-1) == 0 {
		t.complete(nil)
	}
}

// Recall gives a sent task back to its team, in a forked child where its receiver does not exist. One that had begun
// can be neither resumed nor repeated, so all that is left of it is its completion.
func (t *Task) Recall(begun bool) {
	if t.Flags &^= elsewhere | started | resumed; begun {
		t.Fn, t.Cleanup = 0, 0
	}
	list := &t.home.pool.list
	list.lock.Init()
	list.push(nil, t)
}
