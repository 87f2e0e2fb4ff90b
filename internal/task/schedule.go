package task

import (
	"weft/internal/event"
	"weft/internal/sys"
)

// A search is one wait's look for tasks to run meanwhile.
type search struct {
	within *Task  // the task that candidates must descend from, or nil in a barrier
	pushes uint64 // of the pool's list, when it last had none
	found  *Task
	stolen bool
}

// find sets s.found, if it can. Unless thorough, it asks only two victims.
func (w *Worker) find(s *search, thorough bool) bool {
	s.stolen = false
	if list := &w.pool.list; list.length.Load() != 0 {
		if pushes := list.pushes.Load(); pushes != s.pushes {
			if s.found = list.take(w.Waiter, w.Phase, s.within); s.found != nil {
				w.wakeOne()
				return true
			}
			s.pushes = pushes
		}
	}
	if s.found = w.deque.pop(s.within); s.found != nil {
		w.adaptLimit()
		return true
	}
	if len(w.peers) < 2 || !thorough && sys.Ticks()-w.thief.last < w.thief.delay {
		return false
	}
	s.found = w.steal(s.within, thorough)
	s.stolen = s.found != nil
	return s.stolen
}

// adaptLimit follows a pop, after which a recursion defers about as many tasks as the others have been taking.
func (w *Worker) adaptLimit() {
	top := w.deque.top.Load()
	thefts := int32(min(top-w.knownTop, backlog))
	if w.knownTop = top; top == w.deque.bottom.Load() {
		thefts-- // the owner takes its last task as a thief would
	}
	w.limit = min(max(w.limit+limitPerTheft*max(thefts, 0)-1, w.leastLimit), w.fullLimit)
}

func (w *Worker) runFound(s *search) {
	t := s.found
	s.found = nil
	if !s.stolen {
		w.run(t)
		return
	}
	began := sys.Ticks()
	w.enter(t)
	w.execute(t)
	now := sys.Ticks()
	if len(t.links) != 0 {
		t.parent.Load().graph.grain.observe(t.Fn, now-began)
	}
	w.leave()
	if now-began < max(worthStealing, w.thief.cost) {
		w.thief.backOff(now, longestDelay)
	} else {
		w.thief.delay = 0
	}
}

func (w *Worker) hasTasks() bool { return w.pool.active.Load() == w.Phase }

// Await runs any of the team's tasks until done, as a barrier does. Whoever makes done true rings the Bell.
// It reports false if it gave up, in a forked child.
func (w *Worker) Await(done func() bool) bool { return w.await(nil, done) }

func (w *Worker) await(within *Task, done func() bool) bool {
	s := search{within: within}
	for spin := w.Waiter.Spin(); !done(); {
		if !w.hasTasks() || !w.find(&s, w.pool.Abandoned) {
			if w.pool.Abandoned {
				return false
			}
			if !spin.Tired() {
				continue
			}
			w.doze(within)
			spin.Sleep(&w.Bell, func() bool {
				return s.found != nil || done() || w.dozing.Load() == awake || w.hasTasks() && w.find(&s, true)
			})
			if w.dozing.Swap(awake) == awake { // woken for a task, so more may follow
				spin = w.Waiter.Spin()
				w.thief.delay = 0
			}
			if s.found == nil {
				continue
			}
		}
		w.runFound(&s)
		spin = w.Waiter.Spin()
	}
	return true
}

func (w *Worker) doze(within *Task) {
	if within == nil {
		w.dozing.Store(idle)
	} else {
		w.dozing.Store(constrained)
	}
	if !w.pool.drowsy.Load() {
		w.pool.drowsy.Store(true)
	}
}

// Dozing reports whether the member is asleep. Any thread may ask.
func (w *Worker) Dozing() bool { return w.dozing.Load() != awake }

// Idle reports whether no task is left that descends from the member's implicit task.
func (w *Worker) Idle() bool {
	for g := w.implicitTask.group; g != nil; g = g.outer { // a barrier may be inside a taskgroup
		if g.total() != 0 {
			return false
		}
	}
	return w.implicitTask.total() == 0
}

// Drain runs tasks until none is left that descends from the member's implicit task. When every member has done so,
// the team has no tasks.
func (w *Worker) Drain() {
	if !w.Idle() {
		w.drain()
	}
}

func (w *Worker) drain() { w.await(nil, w.Idle) }

// Wait is taskwait.
func (w *Worker) Wait() {
	if event.On() {
		w.traceWait()
	} else if w.unnamed == 0 { // a task without a descriptor has deferred no child
		w.awaitChildren(w.current)
	}
}

func (w *Worker) awaitChildren(t *Task) {
	t.restart()
	// Most often the children are still in the deque, and there is no need to set up a wait.
	for t.children() != 0 && w.pool.list.length.Load() == 0 {
		child := w.deque.pop(t)
		if child == nil {
			break
		}
		w.adaptLimit()
		w.run(child)
	}
	if t.children() != 0 {
		w.await(t, func() bool { return t.children() == 0 })
	}
}

// Yield is taskyield.
func (w *Worker) Yield() {
	if !w.hasTasks() {
		return
	}
	if s := (search{within: w.Current()}); w.find(&s, false) {
		if event.On() {
			w.traceYield(&s)
			return
		}
		w.runFound(&s)
	}
}
