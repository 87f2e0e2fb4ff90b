package device

import (
	"unsafe"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// An action is the first field of the data of a task whose body is Weft's own. It is a top-level function.
type action func(t *team.Thread, data uintptr)

// Act is the Fn of such a task.
//
//weft:export weft_device_task
func Act(t *team.Thread, data uintptr) { (*sys.At[action](data))(t, data) }

// region is the data of a target task that runs on the host.
type region struct {
	action
	fn, argument uintptr
	threadLimit  int32
}

// NewRegion makes a target task that calls fn on the host, with the address of a block that the caller fills.
// A threadLimit of 0 is none.
func NewRegion(t *team.Thread, fn uintptr, threadLimit int32, size, alignment uintptr) (k *task.Task, block uintptr) {
	offset := sys.AlignUp(unsafe.Sizeof(region{}), alignment)
	k = t.Tasks.New(actEntry(), 0, offset+size, alignment)
	*sys.At[region](k.Data) = region{runRegion, fn, k.Data + offset, threadLimit}
	return k, k.Data + offset
}

func runRegion(t *team.Thread, data uintptr) {
	r, icv := sys.At[region](data), settings.Global.Initial
	if r.threadLimit > 0 {
		icv.ThreadLimit = r.threadLimit
	}
	t.BeginInitial(&icv, 0, 1)
	sys.Call(r.fn, r.argument, 0, 0, 0)
	t.EndInitial()
}

// NextTeam runs the teams of a league in turn, for code that loops over them itself. It ends the current team unless
// this is the first call, and reports whether it has begun another.
func NextTeam(t *team.Thread, c *team.Clauses, first bool) bool {
	num, count := t.TeamNum()+1, t.NumTeams()
	if !first {
		t.EndInitial()
	}
	wanted, icv := t.League(c)
	if first {
		num, count = 0, wanted
	}
	if num < count {
		t.BeginInitial(&icv, num, count)
	}
	return num < count
}
