package task

import "weft/internal/event"

// Detach makes the task's completion wait for Fulfill. It comes before Start.
func (w *Worker) Detach(t *Task) {
	if t.Flags&detached != 0 {
		return
	}
	t.Flags |= detached
	t.holds.Store(2)
	w.pool.events.Add(1)
	w.detaching = t
}

// Fulfill fulfils the event of a detached task, on any thread.
func (t *Task) Fulfill() {
	if event.On() && t.Flags&traced != 0 {
		t.traceFulfill()
	}
	t.home.pool.events.Add(-1)
	if t.holds.Add(-1) == 0 {
		t.complete(nil)
	}
}
