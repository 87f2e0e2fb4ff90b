// Package event is the callbacks of an OMPT tool, and what the runtime keeps for it about each task.
//
// The core asks On, and leaves the rest to the files named tool*.go in its packages. What it calls there is never
// inlined, so that a construct without a tool carries only the test.
package event

import (
	"sync/atomic"

	"weft/internal/sys"
)

// An Event is an ompt_callbacks_t.
type Event uint32

// The events that the host raises. The numbers in between are those of devices.
const (
	ThreadBegin    Event = 1
	ThreadEnd      Event = 2
	ParallelBegin  Event = 3
	ParallelEnd    Event = 4
	TaskCreate     Event = 5
	TaskSchedule   Event = 6
	ImplicitTask   Event = 7
	ControlTool    Event = 11
	SyncRegionWait Event = 16
	MutexReleased  Event = 17
	Dependences    Event = 18
	TaskDependence Event = 19
	Work           Event = 20
	Masked         Event = 21
	SyncRegion     Event = 23
	LockInit       Event = 24
	LockDestroy    Event = 25
	MutexAcquire   Event = 26
	MutexAcquired  Event = 27
	NestLock       Event = 28
	Flush          Event = 29
	Cancel         Event = 30
	Reduction      Event = 31
	Dispatch       Event = 32
	Error          Event = 37

	Last = Error
)

// tool shares its cache lines with nothing that is written often.
var tool struct {
	_         sys.Pad
	on        bool
	lateJoins bool
	attached  atomic.Bool
	callbacks [Last + 1]atomic.Uintptr // a tool may change them while other threads raise events
	_         sys.Pad
}

// On reports whether the runtime keeps what a tool needs. That is settled before a second thread may enter the
// runtime, and it outlasts the tool, so all threads agree on which paths they take.
func On() bool { return tool.on }

// AllowLateJoins is for Weft's own tool, as it is initialized. It lets a worker end its implicit task only at the next
// fork, and say nothing of the end of the last barrier. That saves two transfers of a cache line.
func AllowLateJoins() { tool.lateJoins = true }

// LateJoins reports whether the tool has allowed that.
func LateJoins() bool { return tool.lateJoins }

// Attached reports whether there is a tool, from the end of its initializer to the end of its finalizer.
func Attached() bool { return tool.attached.Load() }

// Callback is the tool's function for the event, or 0.
func (e Event) Callback() uintptr { return tool.callbacks[e].Load() }

// SetCallback registers a function, or none for 0.
func (e Event) SetCallback(fn uintptr) { tool.callbacks[e].Store(fn) }

func clearCallbacks() {
	for e := range Last + 1 {
		e.SetCallback(0)
	}
}

// Raise calls the tool, if it has asked for the event. A callback that takes fewer arguments ignores the rest.
func (e Event) Raise(a, b, c, d, f, g uintptr) {
	if fn := e.Callback(); fn != 0 {
		call(fn, a, b, c, d, f, g)
	}
}

func call(fn, a, b, c, d, e, f uintptr) {
	rest := [...]uintptr{c, d, e, f}
	sys.CallMany(fn, a, b, rest[:])
}

// A Client is an ompt_start_tool_result_t: the tool's, or that of an offload library which serves it.
type Client struct {
	initialize, finalize uintptr
	data                 Data
}

// The clients that have yet to be finalized.
var first, devices atomic.Pointer[Client]

func (c *Client) start(lookup uintptr, initialDevice int32) bool {
	return c.initialize != 0 && int32(sys.Call(c.initialize, lookup, uintptr(initialDevice), sys.Address(&c.data), 0)) != 0
}

func (c *Client) stop() {
	if c != nil && c.finalize != 0 {
		sys.Call(c.finalize, sys.Address(&c.data), 0, 0, 0)
	}
}

// Attach initializes the tool, and reports whether it wants to stay.
func (c *Client) Attach(lookup uintptr, initialDevice int32) bool {
	if !c.start(lookup, initialDevice) {
		clearCallbacks()
		return false
	}
	first.Store(c)
	tool.on = true
	tool.attached.Store(true)
	return true
}

// Connect initializes an offload library's side of the interface.
func (c *Client) Connect(lookup uintptr) {
	c.start(lookup, 0) // LLVM's reports 0 for success
	devices.Store(c)
}

// Detach finalizes the tool, the first time only. Before that it calls last, to raise the events that are still due.
func Detach(last func()) {
	c := first.Swap(nil)
	if c == nil {
		return
	}
	devices.Swap(nil).stop()
	last()
	clearCallbacks()
	c.stop()
	tool.attached.Store(false)
}

// A Fork tells Weft's own tool which region begins. A worker finds both parts in its cache, while the region's Data is
// written afresh each time, and so would have to come from the primary thread's.
type Fork struct {
	Body uintptr  // the outlined function, or 0 if the program calls that itself
	Note *uintptr // a word for the tool, which the team keeps from one region to the next
}
