package gomp

import (
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// The flags of GOMP_task and GOMP_taskloop.
const (
	untied = 1 << iota
	final
	mergeable
	hasDepend
	hasPriority
	_
	_
	_
	countsUp
	hasGrainsize
	deferrable
	nogroup
	hasReduction
	hasDetach
	strict
)

// A pattern is what gcc passes to make a task from: fn's data, and construct(to, from) if that needs more than a copy.
type pattern struct {
	fn, data, construct uintptr
	size, alignment     long
	flags               uint32
	priority            int32
	deferred            bool
}

func (p *pattern) newTask(w *task.Worker) *task.Task {
	k := w.New(p.fn, 0, uintptr(p.size), uintptr(p.alignment))
	if p.construct != 0 {
		k.Flags |= task.Constructed
		sys.Call(p.construct, k.Data, p.data, 0, 0)
	} else if p.size != 0 {
		k.Fill(p.data)
	}
	if !p.deferred {
		k.Flags |= task.Undeferred
	}
	if p.flags&(untied|final|mergeable) != 0 {
		k.Flags |= task.Flags(p.flags&untied/untied)*task.Untied | task.Flags(p.flags&final/final)*task.Final |
			task.Flags(p.flags&mergeable/mergeable)*task.Mergeable
	}
	k.SetPriority(p.priority)
	return k
}

// needsNoCopy reports whether a task that runs at once can do with the caller's own data.
func needsNoCopy(construct uintptr, flags uint32) bool {
	return flags&(final|hasDepend|hasDetach) == 0 && construct == 0 && !settings.Global.Cancellation && !event.On()
}

// Task is the task construct. Older compilers pass fewer arguments, and the flags say which are there.
//
//weft:export GOMP_task
func Task(t *team.Thread, fn, data, construct uintptr, size, alignment long, deferred bool, flags uint32,
	more *struct{ depend, priority, event uintptr }) {
	w := &t.Tasks
	if needsNoCopy(construct, flags) && (!deferred || w.Backlogged()) {
		w.RunUnnamed(fn, data)
		return
	}
	p := pattern{fn, data, construct, size, alignment, flags, 0, deferred}
	if flags&hasPriority != 0 {
		p.priority = int32(more.priority)
	}
	k := p.newTask(w)
	if flags&hasDetach != 0 {
		w.Detach(k)
		*sys.At[*task.Task](more.event) = k
		if data != 0 { // the task's own copy of the handle is its first word
			*sys.At[*task.Task](k.Data) = k
		}
	}
	if flags&hasDepend == 0 {
		w.Start(k)
		return
	}
	list := dependencesAt(more.depend)
	w.StartAfter(k, task.Dependences{Count: len(list.items), At: list.at})
}

// Taskwait waits for the current task's children.
//
//weft:export GOMP_taskwait
func Taskwait(t *team.Thread) { t.Tasks.Wait() }

// Taskyield lets another task run.
//
//weft:export GOMP_taskyield
func Taskyield(t *team.Thread) { t.Tasks.Yield() }

// TaskgroupStart begins a taskgroup.
//
//weft:export GOMP_taskgroup_start
func TaskgroupStart(t *team.Thread) { t.Tasks.BeginGroup() }

// TaskgroupEnd ends it.
//
//weft:export GOMP_taskgroup_end
func TaskgroupEnd(t *team.Thread) { t.Tasks.EndGroup() }
