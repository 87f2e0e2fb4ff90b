package team

import (
	"runtime"
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
)

// A Body is what each member of a team runs. It fills one cache line, with the signal to start.
type Body struct {
	fn   uintptr
	args [inlineArgs]uintptr
	shape
	running [fan - 1]atomic.Uint32 // in a circle, from seat 1: the leader sets it at the fork, and the member clears it
}

type shape struct {
	kind         uint8
	count        uint8 // of args
	schedule     settings.ScheduleKind
	nonmonotonic bool
}

const inlineArgs = 5

// The kinds of body, with what their args hold.
const (
	function      = iota // data
	microtask            // the arguments
	longMicrotask        // their address and number
	sharedLoop           // data, the loop's first, step and count, and the chunk size
	sections             // likewise
	reducing             // data, and the task reductions
)

// SetFunction makes the body fn(data).
func (b *Body) SetFunction(fn, data uintptr) { b.fn, b.args[0], b.shape = fn, data, shape{count: 1} }

// SetMicrotask makes the body fn(&global number, &number, args...). The arguments must last as long as the region.
func (b *Body) SetMicrotask(fn uintptr, args []uintptr) {
	b.fn = fn
	if len(args) > inlineArgs {
		b.shape, b.args[0], b.args[1] = shape{kind: longMicrotask, count: 2}, sys.Address(&args[0]), uintptr(len(args))
		return
	}
	b.shape = shape{kind: microtask, count: uint8(len(args))}
	for i := 0; i < len(args); i++ { //nolint:staticcheck // copy is a call, with wider loads than the stores just made
		b.args[i] = args[i]
	}
}

// SetLoop makes the body fn(data), within a loop that each member has entered already.
func (b *Body) SetLoop(fn, data uintptr, space loop.Space, s loop.Schedule) {
	b.fn, b.shape = fn, shape{sharedLoop, inlineArgs, s.Kind, s.Nonmonotonic}
	b.args[0], b.args[4] = data, uintptr(s.Chunk)
	b.args[1], b.args[2], b.args[3] = uintptr(space.First), uintptr(space.Step), uintptr(space.Count)
	if s.Sections {
		b.kind = sections
	}
}

// SetReducing makes the body fn(data), whose tasks may take part in the given reductions.
func (b *Body) SetReducing(fn, data uintptr, r *task.Reductions) {
	b.fn, b.args[0], b.args[1], b.shape = fn, data, sys.Address(r), shape{kind: reducing, count: 2}
}

// Prepare does what comes before a body's own code. It is for a primary thread whose caller runs that code itself.
func (t *Thread) Prepare(b *Body) {
	if b.kind == sharedLoop || b.kind == sections {
		t.Loop.Start(loop.Space{First: uint64(b.args[1]), Step: uint64(b.args[2]), Count: uint64(b.args[3])},
			loop.Schedule{Chunk: uint64(b.args[4]), Kind: b.schedule, Nonmonotonic: b.nonmonotonic, Sections: b.kind == sections})
		if event.On() {
			t.TraceLoop(b.kind == sections)
		}
	}
}

// Run runs a body as the current implicit task.
func (t *Thread) Run(b *Body) {
	if event.On() {
		t.traceRun(b)
		return
	}
	switch b.kind {
	case function:
		sys.Call(b.fn, b.args[0], 0, 0, 0)
	case microtask:
		t.callMicrotask(b.fn, b.args[:b.count])
	case longMicrotask:
		t.callMicrotask(b.fn, sys.SliceAt[uintptr](b.args[0], int(b.args[1])))
	case reducing:
		t.Tasks.BeginReducing(sys.At[task.Reductions](b.args[1]))
		sys.Call(b.fn, b.args[0], 0, 0, 0)
		t.Tasks.EndGroup()
	default:
		t.Prepare(b)
		sys.Call(b.fn, b.args[0], 0, 0, 0)
	}
}

func (t *Thread) callMicrotask(fn uintptr, args []uintptr) {
	numbers := [2]int32{t.GlobalNum, t.Num}
	sys.CallMany(fn, sys.Address(&numbers[0]), sys.Address(&numbers[1]), args)
	runtime.KeepAlive(&numbers)
}
