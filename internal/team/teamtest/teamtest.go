//go:build !direct

// Package teamtest runs Go functions as regions and tasks, as a compiler's code would run C.
package teamtest

import (
	"unsafe"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// threads is indexed by global number, which is all that a task learns of its thread.
// Each thread uses only its own element, so that the race detector sees no synchronisation here.
var threads [4096]*team.Thread

// Root runs body as one of the program's own threads, which then ends and leaves its workers as orphans.
func Root(body func(*team.Thread)) {
	t := team.NewRoot()
	threads[t.GlobalNum] = t
	body(t)
	team.EndRoot(sys.Address(t))
}

// A Region is the body of a parallel construct.
type Region uintptr

// NewRegion makes one. That counts as synchronisation, so a test of the fork's own makes its region beforehand.
func NewRegion(body func(*team.Thread)) Region {
	return Region(sys.Callback(func(...uintptr) uintptr {
		t := sys.Self[team.Thread]()
		threads[t.GlobalNum] = t
		body(t)
		return 0
	}))
}

// Run runs the region on a team of the given size.
func (r Region) Run(t *team.Thread, size int) {
	var b team.Body
	b.SetFunction(uintptr(r), 0)
	t.Parallel(t.Recruit(&team.Clauses{NumThreads: int32(size)}), &b)
}

// Parallel runs body on a team of the given size.
func Parallel(t *team.Thread, size int, body func(*team.Thread)) { NewRegion(body).Run(t, size) }

// A Routine is the body of a task construct.
type Routine uintptr

// NewRoutine makes one, whose tasks each carry a number.
func NewRoutine(body func(t *team.Thread, n int)) Routine {
	return Routine(sys.Callback(func(args ...uintptr) uintptr {
		body(threads[args[0]], *sys.At[int](args[1]))
		return 0
	}))
}

// New makes a task that has yet to be started.
func (r Routine) New(t *team.Thread, n int, flags task.Flags) *task.Task {
	k := t.Tasks.New(uintptr(r), flags|task.Numbered, unsafe.Sizeof(n), 0)
	*sys.At[int](k.Data) = n
	return k
}

// Start makes a task without clauses, and starts it.
func (r Routine) Start(t *team.Thread, n int) { t.Tasks.Start(r.New(t, n, 0)) }
