package team

import (
	"runtime"

	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
)

// A Body is what each member of a team runs. It fits one cache line together with the signal to start.
type Body struct {
	fn   uintptr
	args [inlineArgs]uintptr
	shape
}

type shape struct {
	kind         uint8
	count        uint8 // of a microtask's arguments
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

// Function is the body fn(data).
func Function(fn, data uintptr) Body { return Body{fn: fn, args: [inlineArgs]uintptr{data}} }

// SetMicrotask makes the body fn(&global number, &number, args...). The arguments must last as long as the region.
func (b *Body) SetMicrotask(fn uintptr, args []uintptr) {
	b.fn, b.kind, b.count = fn, microtask, uint8(len(args))
	if len(args) > inlineArgs {
		b.kind, b.args[0], b.args[1] = longMicrotask, sys.Address(&args[0]), uintptr(len(args))
		return
	}
	for i, arg := range args {
		b.args[i] = arg
	}
}

// InLoop is the body fn(data), within a loop that each member has entered already.
func InLoop(fn, data uintptr, space loop.Space, s loop.Schedule) Body {
	b := Body{fn, [inlineArgs]uintptr{data, uintptr(space.First), uintptr(space.Step), uintptr(space.Count), uintptr(s.Chunk)},
		shape{kind: sharedLoop, schedule: s.Kind, nonmonotonic: s.Nonmonotonic}}
	if s.Sections {
		b.kind = sections
	}
	return b
}

// Reducing is the body fn(data), whose tasks may take part in the given reductions.
func Reducing(fn, data uintptr, r *task.Reductions) Body {
	return Body{fn, [inlineArgs]uintptr{data, sys.Address(r)}, shape{kind: reducing}}
}

// Prepare does what comes before a body's own code. It is for a primary thread whose caller runs that code itself.
func (t *Thread) Prepare(b *Body) {
	if b.kind == sharedLoop || b.kind == sections {
		t.Loop.Start(loop.Space{First: uint64(b.args[1]), Step: uint64(b.args[2]), Count: uint64(b.args[3])},
			loop.Schedule{Chunk: uint64(b.args[4]), Kind: b.schedule, Nonmonotonic: b.nonmonotonic, Sections: b.kind == sections})
	}
}

// Run runs a body as the current implicit task.
func (t *Thread) Run(b *Body) {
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
