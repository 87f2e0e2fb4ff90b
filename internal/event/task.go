package event

import (
	"unsafe"

	"weft/internal/sys"
)

// Data is an ompt_data_t: a word that is the tool's.
type Data uint64

// A Frame is an ompt_frame_t. A task's own code lies on the stack between the two addresses.
type Frame struct {
	exit, enter           uintptr
	exitFlags, enterFlags uint32
}

// Whose procedure frame an address is in. Both call it the canonical frame address, as tools know it from libomp.
const runtimeFrame, programFrame = 0x10, 0x11

// A Task is what a tool can see of one. A thread's state is that of its current task,
// so a wait that runs other tasks needs no care.
type Task struct {
	Data       Data
	Frame      Frame
	Flags      uint32
	State      State
	WaitID     uintptr
	TargetData Data // an offload library's
}

// Reset prepares for a new task.
func (t *Task) Reset(flags uint32, state State) {
	*t = Task{Frame: Frame{exitFlags: runtimeFrame, enterFlags: runtimeFrame}, Flags: flags, State: state}
}

// ID is the task as callbacks name it.
func (t *Task) ID() uintptr { return sys.Address(&t.Data) }

// Call runs some of the task's code, as sys.CallMany does. The exit frame is the thunk's, which a first call finds out.
func (t *Task) Call(fn, a, b uintptr, rest []uintptr) {
	t.Frame.exit = sys.CallMany(frameFinder(), 0, 0, rest[:0])
	sys.CallMany(fn, a, b, rest)
	t.Frame.exit = 0
}

// A Caller is where a thread last entered the runtime. The entry's wrapper writes it.
type Caller struct {
	ReturnAddress, Frame uintptr
}

// largestFrame tells a saved frame pointer from whatever else code without one keeps in that register.
const largestFrame = 1 << 20

// programFrame is an address in the frame of the function that entered.
func (c *Caller) programFrame() uintptr {
	lowest := c.Frame + 2*unsafe.Sizeof(c.Frame)
	if saved := *sys.At[uintptr](c.Frame); saved-lowest < largestFrame {
		return saved
	}
	return lowest
}

// CalledByProgram sets the frames for a task whose code the generating task will call, once the entry has returned.
func (t *Task) CalledByProgram(c *Caller) {
	t.Frame.exit, t.Frame.exitFlags = c.programFrame(), programFrame
}

// Calls sets those of the generating task.
func (t *Task) Calls(c *Caller) { t.Frame.enter, t.Frame.enterFlags = c.programFrame(), programFrame }

// Returned follows the task's code, where Call did not run it.
func (t *Task) Returned() { t.Frame.exit, t.Frame.exitFlags = 0, runtimeFrame }

// Resumed says that the task's own code runs again, where no Entry is at hand to leave.
func (t *Task) Resumed() { t.Frame.enter, t.Frame.enterFlags = 0, runtimeFrame }

// An Entry is a task's stay in the runtime. One may lie within another.
type Entry struct {
	Task          *Task
	ReturnAddress uintptr
	outerFrame    uintptr
	outerState    State
}

// Enter begins one.
func (t *Task) Enter(c *Caller, state State) Entry {
	e := Entry{t, c.ReturnAddress, t.Frame.enter, t.State}
	t.Frame.enter, t.State = c.Frame, state
	return e
}

// Leave ends it.
func (e Entry) Leave() { e.Task.Frame.enter, e.Task.State = e.outerFrame, e.outerState }
