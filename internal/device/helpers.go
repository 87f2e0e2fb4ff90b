package device

import (
	"sync/atomic"

	"weft/internal/affinity"
	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

const (
	// Helpers mostly wait for a device, so even a small machine may have this many. It is what libomp has.
	leastHelperLimit = 8
	// The nanoseconds without work after which a helper ends. A process lives as long as any of its threads.
	helperPatience = 1_000_000_000
)

// helpers are the threads that run target tasks, so that those overlap whatever the program's own threads do.
//
// A task is promised when it is generated, queued when it is ready, and taken by the first helper to look. The last
// helper stays while any is promised, so a task never depends on a thread that could fail to start. A helper reads
// arrivals under the lock and sleeps on that value, so it misses no task that is queued afterwards.
//
// A fork waits for both locks, so the child finds each task that is ready in the queue or with a helper.
type helpers struct {
	arrivals atomic.Uint32
	promised atomic.Int32 // generated and not yet begun; it rises only under the lock
	ending   lock.Lock    // held while a helper completes a task, which may send others. It comes before lock.

	lock          lock.Lock
	threads, free int32 // free: not running a task
	queued        int32
	dismissed     bool // free ones end without waiting for work
	first, last   *order
	all           *helper
}

var crew helpers

type order struct {
	task *task.Task
	next *order
}

// StartOnHelper starts a target task that has a nowait clause, unless it reports false: then the task must be started
// as any other. That is so if it is included, or may use its thread's copy of a reduction, or its team would not
// wait for it, or no helper can be had.
func StartOnHelper(t *team.Thread, k *task.Task, list task.Dependences) bool {
	if t.Tasks.InFinal() || t.Tasks.Reducing() || t.Tasks.Forsaken() || sys.Alone() {
		return false
	}
	h := &crew
	h.lock.Acquire(nil)
	promised := h.threads > 0 || h.hire()
	if promised {
		h.promised.Add(1)
	}
	h.lock.Release()
	if promised {
		t.Tasks.StartElsewhere(k, list, send)
	}
	return promised
}

// hire needs the lock.
func (h *helpers) hire() bool {
	if h.threads >= max(leastHelperLimit, settings.Global.Procs) || !team.StartRoot(help) {
		return false
	}
	h.threads++
	h.free++
	return true
}

// A helper keeps the address of its state in the Data of its initial task, which has no other use.
type helper struct {
	thread    *team.Thread
	running   *task.Task
	following *task.Task // made ready by the task that it has just run
	next      *helper
}

func send(k *task.Task) {
	// In a chain of tasks this saves a wake-up for each.
	if t := sys.Self[team.Thread](); t != nil && !t.Tasks.InExplicit() {
		if self := sys.At[helper](t.Tasks.Implicit().Data); self != nil && self.following == nil {
			self.following = k
			return
		}
	}
	h, o := &crew, sys.New[order]()
	o.task = k
	h.lock.Acquire(nil)
	if h.first == nil {
		h.first = o
	} else {
		h.last.next = o
	}
	h.last = o
	if h.queued++; h.queued > h.free {
		h.hire()
	}
	h.arrivals.Add(1)
	h.lock.Release()
	sys.Wake(&h.arrivals, 1)
}

// help is the life of a helper.
func help(t *team.Thread) {
	sys.NameThread("weft-helper\x00")
	if len(settings.Global.Bind) > 0 { // it has inherited the place of the thread that it is meant to overlap
		t.Confine(&settings.Global.Machine.CPUs)
	} else {
		affinity.Unpin()
	}
	h, self := &crew, sys.New[helper]()
	t.Tasks.Implicit().Data = sys.Address(self)
	h.lock.Acquire(nil)
	self.thread, self.next, h.all = t, h.all, self
	for h.take(self) {
		h.lock.Release()
		for k := self.running; k != nil; k = self.running {
			h.promised.Add(-1)
			*t.OwnICV() = k.ICV // the offload library asks for the default device
			t.Tasks.RunSent(k)
			h.ending.Acquire(&t.Waiter)
			k.EndSent()
			self.running, self.following = self.following, nil
			h.ending.Release()
		}
		h.lock.Acquire(nil)
		h.free++
	}
	at := &h.all
	for *at != self {
		at = &(*at).next
	}
	*at = self.next
	t.Retire()
	h.threads--
	h.free--
	h.lock.Release()
	t.Tasks.Implicit().Data = 0
	sys.Free(self)
}

// take waits for a task, and reports false if the helper is to end. It needs the lock.
func (h *helpers) take(self *helper) bool {
	for deadline := sys.Now() + helperPatience; h.first == nil; {
		left := deadline - sys.Now()
		if left <= 0 || h.dismissed {
			if h.threads > 1 || h.promised.Load() <= 0 {
				return false
			}
			left = helperPatience
		}
		arrivals := h.arrivals.Load()
		h.lock.Release()
		sys.Sleep(&h.arrivals, arrivals, left)
		h.lock.Acquire(nil)
	}
	self.running = h.dequeue()
	h.free--
	return true
}

func (h *helpers) dequeue() *task.Task {
	o, k := h.first, h.first.task
	h.first = o.next
	h.queued--
	sys.Free(o)
	return k
}

// FinalizeTool detaches the tool, once it has heard of the end of every thread that can be spared.
func FinalizeTool() {
	event.Detach(func() {
		dismissHelpers()
		team.TraceLastEvents()
	})
}

// dismissHelpers ends those that have nothing to do or wait for.
func dismissHelpers() {
	h := &crew
	h.lock.Acquire(nil)
	for h.dismissed = true; h.free > 0 && h.promised.Load() <= 0; h.lock.Acquire(nil) {
		h.arrivals.Add(1)
		h.lock.Release()
		sys.Wake(&h.arrivals, sys.Everyone)
		sys.Yield()
	}
	h.dismissed = false
	h.lock.Release()
}

// HoldHelpers runs before a fork.
func HoldHelpers() {
	crew.ending.Acquire(nil)
	crew.lock.Acquire(nil)
}

// ReleaseHelpers runs after it, in the parent.
func ReleaseHelpers() {
	crew.lock.Release()
	crew.ending.Release()
}

// ForgetHelpers runs in the child, where no helper exists unless it was one that forked. Their tasks go back to the
// teams, so that nothing runs in a child that never waits for them, as one that is about to call exec.
func ForgetHelpers() {
	old := crew.all
	var survivor *helper
	for old != nil {
		e := old
		if old = e.next; e.thread == sys.Self[team.Thread]() {
			survivor, e.next = e, nil
			continue
		}
		if e.running != nil {
			e.running.Recall(true)
		}
		sys.Free(e)
	}
	for crew.first != nil {
		crew.dequeue().Recall(false)
	}
	if crew = (helpers{all: survivor}); survivor != nil {
		crew.threads = 1
	}
}
