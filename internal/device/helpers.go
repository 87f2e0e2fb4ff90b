package device

import (
	"sync/atomic"

	"weft/internal/affinity"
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
type helpers struct {
	process  int // a forked child has none of the threads, and starts afresh
	arrivals atomic.Uint32
	promised atomic.Int32 // generated and not yet begun; it rises only under the lock

	lock          lock.Lock
	threads, free int32 // free: not running a task
	queued        int32
	first, last   *order
}

type order struct {
	task *task.Task
	next *order
}

var current atomic.Pointer[helpers]

func processHelpers() *helpers {
	old, process := current.Load(), sys.ProcessID()
	if old == nil || old.process != process {
		h := sys.New[helpers]()
		if h.process = process; !current.CompareAndSwap(old, h) {
			sys.Free(h)
		}
	}
	return current.Load()
}

// StartOnHelper starts a target task that has a nowait clause, unless it reports false: then the task must be started
// as any other. That is so if it is included, or may use its thread's copy of a reduction, or its team would not
// wait for it, or no helper can be had.
func StartOnHelper(t *team.Thread, k *task.Task, list task.Dependences) bool {
	if t.Tasks.InFinal() || t.Tasks.Reducing() || t.Tasks.Forsaken() {
		return false
	}
	h := processHelpers()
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
	if h.threads >= max(leastHelperLimit, settings.Global.Procs) || !startHelper(settings.Global.StackSize) {
		return false
	}
	h.threads++
	h.free++
	return true
}

// A helper keeps the address of its state in the Data of its initial task, which has no other use.
type helper struct {
	following *task.Task // made ready by the task that it has just run
}

func send(k *task.Task) {
	// In a chain of tasks this saves a wake-up for each.
	if t := sys.Self[team.Thread](); t != nil && !t.Tasks.InExplicit() {
		if self := sys.At[helper](t.Tasks.Implicit().Data); self != nil && self.following == nil {
			self.following = k
			return
		}
	}
	h, o := processHelpers(), sys.New[order]()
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

// Help is a helper's start routine. To the rest of the runtime it is one of the program's own threads.
//
//weft:export weft_helper
func Help(t *team.Thread) {
	sys.NameThread("weft-helper\x00")
	if len(settings.Global.Bind) > 0 { // it has inherited the place of the thread that it is meant to overlap
		t.Confine(&settings.Global.Machine.CPUs)
	} else {
		affinity.Unpin()
	}
	h, self := current.Load(), sys.New[helper]()
	t.Tasks.Implicit().Data = sys.Address(self)
	for k := h.take(false); k != nil; k = h.take(true) {
		for ; k != nil; k, self.following = self.following, nil {
			h.promised.Add(-1)
			*t.OwnICV() = k.ICV // the offload library asks for the default device
			t.Tasks.RunSent(k)
		}
	}
	t.Tasks.Implicit().Data = 0
	sys.Free(self)
}

// take waits for a task. It returns nil if the helper is to end.
func (h *helpers) take(wasBusy bool) *task.Task {
	h.lock.Acquire(nil)
	if wasBusy {
		h.free++
	}
	for deadline := sys.Now() + helperPatience; h.first == nil; {
		left := deadline - sys.Now()
		if left <= 0 {
			if h.threads > 1 || h.promised.Load() <= 0 {
				h.threads--
				h.free--
				h.lock.Release()
				return nil
			}
			left = helperPatience
		}
		arrivals := h.arrivals.Load()
		h.lock.Release()
		sys.Sleep(&h.arrivals, arrivals, left)
		h.lock.Acquire(nil)
	}
	o, k := h.first, h.first.task
	h.first = o.next
	h.free--
	h.queued--
	h.lock.Release()
	sys.Free(o)
	return k
}
