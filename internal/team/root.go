package team

import (
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

// A root is a thread that begins in an initial task: one of the program's own, or a helper.

// startUp covers the reading of the settings and the search for a tool.
var startUp sys.Setup

// settled is set once only the search is left. That may need the very lock that makes a thread sys.Alone,
// so such a thread goes ahead, and a tool does not hear of its beginning.
var settled atomic.Bool

// NewRoot makes the state for one of the program's own threads, which is the calling one.
//
//weft:export weft_new_root
func NewRoot() *Thread {
	first := startUp.BeginUnless(func() bool { return sys.Alone() && settled.Load() })
	if first {
		settings.Load()
		sys.WatchProcess()
		settled.Store(true)
	}
	t := newThread()
	t.beginRoot()
	if first { // the tool may call OpenMP routines, so this thread has its state by now
		event.StartTool()
		startUp.End()
	}
	if event.On() {
		t.traceRoot()
	}
	return t
}

func (t *Thread) beginRoot() {
	t.BeginInitial(&settings.Global.Initial, 0, 1)
	t.team.pool.Unjoined = true
	sys.SetSelf(t)
	sys.WatchThread(t)
}

// StartRoot starts a thread that runs body and is otherwise like one of the program's own. It reports whether it could.
func StartRoot(body func(*Thread)) bool {
	t := newThread()
	t.guest = body
	return t.launch()
}

// EndRoot is called as one of the program's own threads ends.
//
//weft:export weft_thread_exit
func EndRoot(address uintptr) {
	t := sys.At[Thread](address)
	if t.outer != nil || !t.Tasks.Idle() {
		t.orphanTeams()
		return // it left a region by pthread_exit, or an event may yet be fulfilled: others still use its state
	}
	t.endExtensions()
	t.team.pool.Unjoined = false
	t.EndInitial()
	if event.On() {
		t.traceThreadEnd()
	}
	t.orphanTeams()
	sys.SetSelf[Thread](nil)
	t.recycle()
}
