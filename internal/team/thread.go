// Package team is threads, parallel regions and barriers.
package team

import (
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/threadprivate"
	"weft/internal/wait"
)

// A Thread is the runtime's state for one thread, which alone uses it. It is reused but never freed.
type Thread struct {
	// As struct weft_thread in cshim/thread.h.
	Num, Size, GlobalNum int32
	DoacrossDepth        int32
	event.Caller
	RecentCopies *threadprivate.Recent

	*Member // its place in the innermost team
	Waiter  wait.Waiter
	Pushed  Clauses // for the next region: clang passes clauses by calls of their own

	// The teams that it has led and will lead again, the outermost on top. So a thread keeps its workers,
	// in their order, and they keep their threadprivate data.
	parallel, serial *Team

	binding
	extensions
	traced tracedThread
	guest  func(*Thread) // what StartRoot started it for
	next   *Thread       // in registry.threads
}

// registry is what all threads share. It is used only when a thread or a team begins or ends.
var registry struct {
	lock    lock.Lock
	threads *Thread // unused
	serial  *Team   // of one member, unused
	shelves [4]shelf
	made    int32
	known   atomic.Int32
}

// KnownThreads is how many threads have a state.
func KnownThreads() int32 { return registry.known.Load() }

func newThread() *Thread {
	registry.known.Add(1)
	registry.lock.Acquire(nil)
	t, num := registry.threads, registry.made
	if t != nil {
		registry.threads = t.next
	} else {
		registry.made++
	}
	registry.lock.Release()
	if t == nil {
		t = sys.NewLasting[Thread]()
		t.GlobalNum = num
	}
	return t
}

func (t *Thread) recycle() {
	serial := t.serial
	*t = Thread{GlobalNum: t.GlobalNum}
	registry.known.Add(-1)
	registry.lock.Acquire(nil)
	for serial != nil {
		push(&registry.serial, pop(&serial))
	}
	t.next, registry.threads = registry.threads, t
	registry.lock.Release()
}

// launch starts the system's thread for a new state, or else gives the state back.
func (t *Thread) launch() bool {
	if !sys.StartWorker(t, settings.Global.StackSize, (*Thread).main) {
		t.recycle()
		return false
	}
	return true
}

// Main is the start routine of every thread that the runtime starts.
//
//weft:export weft_worker
func Main(address uintptr) { sys.At[Thread](address).main() }

func (t *Thread) main() {
	if t.guest == nil {
		t.work()
		return
	}
	t.beginRoot()
	if event.On() {
		t.traceRoot()
	}
	t.guest(t)
}

// ICV is the current task's ICVs, for reading.
func (t *Thread) ICV() *settings.ICV { return t.Tasks.ICV() }

// OwnICV is the current task's ICVs, for writing.
func (t *Thread) OwnICV() *settings.ICV { return &t.Tasks.Current().ICV }

// Level is how many parallel regions enclose the current task.
func (t *Thread) Level() int32 { return t.team.level }

// ActiveLevel is how many of those have more than one thread.
func (t *Thread) ActiveLevel() int32 { return t.team.activeLevel }

// TeamNum is the number of the current team in its league.
func (t *Thread) TeamNum() int32 { return t.team.group.teamNum }

// NumTeams is the size of the league.
func (t *Thread) NumTeams() int32 { return t.team.group.numTeams }

// ancestor is the member at a nesting level that the current one descends from, or nil.
func (t *Thread) ancestor(level int32) *Member {
	if level < 0 || level > t.Level() {
		return nil
	}
	m := t.Member
	for m.team.level > level {
		m = m.team.parent
	}
	return m
}

// AncestorThreadNum is the number of this thread's ancestor at a nesting level, or -1.
func (t *Thread) AncestorThreadNum(level int32) int32 {
	if m := t.ancestor(level); m != nil {
		return m.num
	}
	return -1
}

// TeamSize is the size of that ancestor's team, or -1.
func (t *Thread) TeamSize(level int32) int32 {
	if m := t.ancestor(level); m != nil {
		return m.team.size
	}
	return -1
}
