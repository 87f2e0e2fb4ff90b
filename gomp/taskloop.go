package gomp

import (
	"weft/internal/loop"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A taskloopHead is the start of the data of a taskloop's tasks.
type taskloopHead[T long | ull] struct {
	from, to   T
	reductions *reductions // with hasReduction
}

func taskloop[T long | ull](t *team.Thread, p *pattern, value sys.UnsignedLong, space loop.Space) {
	w := &t.Tasks
	if p.flags&nogroup == 0 {
		w.BeginGroup()
		if p.flags&hasReduction != 0 {
			TaskgroupReductionRegister(t, sys.At[taskloopHead[T]](p.data).reductions)
		}
	}
	grain := task.Grain{Value: uint64(value), Grainsize: p.flags&hasGrainsize != 0, Strict: p.flags&strict != 0} //nolint:unconvert // 32 bits on Windows
	w.Split(space.Count, grain, func(from, to uint64) {
		first, end := T(space.At(from)), T(space.At(to))
		if needsNoCopy(p.construct, p.flags) && (!p.deferred || w.Backlogged()) {
			head := sys.At[taskloopHead[T]](p.data)
			head.from, head.to = first, end
			w.RunUnnamed(p.fn, p.data)
			return
		}
		k := p.newTask(w)
		head := sys.At[taskloopHead[T]](k.Data)
		head.from, head.to = first, end
		w.Start(k)
	})
	if p.flags&nogroup == 0 {
		w.EndGroup()
	}
}

// Taskloop is the taskloop construct.
//
//weft:export GOMP_taskloop
func Taskloop(t *team.Thread, fn, data, construct uintptr, size, alignment long, flags uint32, grain sys.UnsignedLong,
	more *struct{ priority, first, end, step uintptr }) {
	p := pattern{fn, data, construct, size, alignment, flags, int32(more.priority), flags&deferrable != 0}
	taskloop[long](t, &p, grain, signedSpace(long(more.first), long(more.end), long(more.step)))
}

// TaskloopULL is Taskloop for unsigned long long.
//
//weft:export GOMP_taskloop_ull
func TaskloopULL(t *team.Thread, fn, data, construct uintptr, size, alignment long, flags uint32, grain sys.UnsignedLong,
	more *struct{ priority, first, end, step uintptr }) {
	p := pattern{fn, data, construct, size, alignment, flags, int32(more.priority), flags&deferrable != 0}
	taskloop[ull](t, &p, grain, unsignedSpace(flags&countsUp != 0, ull(more.first), ull(more.end), ull(more.step)))
}
