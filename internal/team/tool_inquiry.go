package team

import (
	"sync/atomic"

	"weft/internal/affinity"
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

// This file answers a tool's questions about the calling thread. All of it is safe in a signal handler: it takes no
// lock, and follows only pointers to memory that is never freed. Every method accepts a nil Thread.

// Inquirer is the calling thread, or nil if the tool does not know it.
func Inquirer() *Thread {
	if t := sys.Self[Thread](); t != nil && t.traced.known && event.Attached() {
		return t
	}
	return nil
}

// ToolData is the tool's word for the thread.
func (t *Thread) ToolData() *event.Data {
	if t == nil {
		return nil
	}
	return &t.traced.data
}

// ToolFork describes the region that the calling thread last opened, or the one that it has just begun as a worker.
// It is for a callback, during which another thread may finalize the tool and so make Inquirer nil.
func ToolFork(asWorker bool) event.Fork {
	t := sys.Self[Thread]()
	if asWorker {
		return event.Fork{Body: t.up.body.fn, Note: &t.team.traced.note}
	}
	return t.traced.opening
}

func (t *Thread) innermost() *Member {
	if t == nil {
		return nil
	}
	return t.traced.member
}

// RegionInfo describes the region that is some levels further out than the innermost. Its data is nil if there is none.
func (t *Thread) RegionInfo(levels int32) (data *event.Data, size int32) {
	m := t.innermost()
	for ; m != nil && levels > 0; levels-- {
		m = m.team.traced.encountering
	}
	if m == nil || levels < 0 {
		return nil, 0
	}
	return &m.team.traced.data, m.team.size
}

// TaskInfo describes a task. Task is nil if there is none.
type TaskInfo struct {
	Task         *event.Task
	Region       *event.Data
	ThreadNum    int32
	Memory, Size uintptr
}

// TaskInfo describes the task that is some levels below the current one: first on the thread's stack, and from an
// implicit task on to the task that encountered its construct.
func (t *Thread) TaskInfo(levels int32) (info TaskInfo) {
	for m := t.innermost(); m != nil && levels >= 0; m = m.team.traced.encountering {
		m.Tasks.Stack(func(task *event.Task, memory, size uintptr) bool {
			if levels == 0 {
				info = TaskInfo{task, &m.team.traced.data, m.num, memory, size}
			}
			levels--
			return levels >= 0
		})
	}
	return info
}

// A thread takes this many identifiers at a time.
const idBlock = 1 << 16

var lastIDBlock atomic.Uint64

// UniqueID is a number, never 0, that no other call gives.
func UniqueID() uint64 {
	t := sys.Self[Thread]()
	if t == nil {
		return lastIDBlock.Add(idBlock) + 1
	}
	for {
		last := t.traced.lastID.Load()
		id := last + 1
		if last%idBlock == 0 {
			id = lastIDBlock.Add(idBlock) + 1
		}
		if t.traced.lastID.CompareAndSwap(last, id) { // fails if a signal handler came between
			return id
		}
	}
}

// KnownPlacement is Placement, except that it does not bind a thread that has yet to need a place.
func (t *Thread) KnownPlacement() affinity.Placement {
	switch {
	case t == nil:
		return affinity.Placement{Place: -1}
	case bindsThreads() && t.at.Count == 0:
		return affinity.Whole(-1, int32(settings.Global.Places.Len()))
	}
	return t.Placement()
}
