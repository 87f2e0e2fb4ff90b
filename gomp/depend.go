package gomp

import (
	"unsafe"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// dependences is an array of gcc's. It has the items that are out or inout, then mutexinoutset, then in,
// and then the addresses of depend objects.
type dependences struct {
	items                   []uintptr
	outEnd, mutexEnd, inEnd int
}

func dependencesAt(address uintptr) dependences {
	const word = unsafe.Sizeof(address)
	if head := sys.At[[2]int](address); head[0] != 0 { // the short form: all, and out
		return dependences{sys.SliceAt[uintptr](address+2*word, head[0]), head[1], head[1], head[0]}
	}
	if sys.At[[2]int](address)[1] == 0 {
		return dependences{}
	}
	head := sys.At[[5]int](address) // 0, all, out, mutexinoutset, in
	return dependences{sys.SliceAt[uintptr](address+5*word, head[1]), head[2], head[2] + head[3], head[2] + head[3] + head[4]}
}

func (l *dependences) at(i int) task.Dependence {
	const in, mutexInOutSet, inOutSet = 1, 4, 5 // in a depend object
	d := task.Dependence{Address: l.items[i], Kind: task.Out}
	switch {
	case i < l.outEnd:
	case i < l.mutexEnd:
		d.Kind = task.MutexInOutSet
	case i < l.inEnd:
		d.Kind = task.In
	default:
		object := sys.At[[2]uintptr](d.Address)
		switch d.Address = object[0]; object[1] {
		case in:
			d.Kind = task.In
		case mutexInOutSet:
			d.Kind = task.MutexInOutSet
		case inOutSet:
			d.Kind = task.InOutSet
		}
	}
	if d.Address == 0 && d.Kind == task.Out {
		d.Kind = task.AllMemory
	}
	return d
}

func taskwaitDepend(t *team.Thread, depend uintptr, nowait bool) {
	list := dependencesAt(depend)
	t.Tasks.AwaitDependences(task.Dependences{Count: len(list.items), At: list.at}, nowait)
}

// TaskwaitDepend is taskwait with depend clauses.
//
//weft:export GOMP_taskwait_depend
func TaskwaitDepend(t *team.Thread, depend uintptr) { taskwaitDepend(t, depend, false) }

// TaskwaitDependNowait is that with a nowait clause.
//
//weft:export GOMP_taskwait_depend_nowait
func TaskwaitDependNowait(t *team.Thread, depend uintptr) { taskwaitDepend(t, depend, true) }
