package kmp

import (
	"unsafe"

	"weft/internal/device"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A taskHead is a kmp_task_t: the start of a task's data. Its private variables follow, and then its shareds.
type taskHead struct {
	shareds, routine uintptr
	part             int32
	destructors      uintptr
	priority         int32
}

// The flags of __kmpc_omp_task_alloc.
const (
	tied = 1 << iota
	final
	merged
	hasDestructors
	proxy // something else reports its completion
	hasPriority
)

// TaskAlloc makes a task, for the caller to fill.
//
//weft:export __kmpc_omp_task_alloc
func TaskAlloc(t *team.Thread, _ *sourceLocation, _, flags int32, size, sharedsSize, routine uintptr) uintptr {
	size = sys.AlignUp(size, unsafe.Sizeof(size))
	k := t.Tasks.New(routine, task.Numbered, size+sharedsSize, 0)
	head := sys.At[taskHead](k.Data)
	head.shareds, head.routine, head.part = k.Data+size, routine, 0
	if flags != tied {
		applyFlags(t, k, flags)
	}
	return k.Data
}

func applyFlags(t *team.Thread, k *task.Task, flags int32) {
	if flags&tied == 0 {
		k.Flags |= task.Untied
	}
	if flags&final != 0 {
		k.Flags |= task.Final
	}
	if flags&merged != 0 {
		k.Flags |= task.Mergeable
	}
	if flags&(hasDestructors|hasPriority) != 0 {
		head := sys.At[taskHead](k.Data)
		head.destructors, head.priority = 0, 0
		k.Flags |= task.Annotated
	}
	if flags&proxy != 0 {
		t.Tasks.Detach(k)
	}
}

// filled is the task whose data the caller has finished writing.
func filled(data uintptr) *task.Task {
	k := task.Of(data)
	if k.Flags&task.Annotated != 0 {
		head := sys.At[taskHead](data)
		k.Cleanup = head.destructors
		k.SetPriority(head.priority)
	}
	return k
}

// Task starts a task, or the next part of an untied one. Its result, 0, says that the current task goes on.
//
//weft:export __kmpc_omp_task __kmpc_omp_task_parts
func Task(t *team.Thread, _ *sourceLocation, _ int32, data uintptr) int32 {
	if k := filled(data); k.Flags&task.Target == 0 || !device.StartOnHelper(t, k, task.Dependences{}) {
		t.Tasks.Start(k)
	}
	return 0
}

// TaskBeginIf0 begins an undeferred task, whose routine the caller then calls.
//
//weft:export __kmpc_omp_task_begin_if0
func TaskBeginIf0(t *team.Thread, _ *sourceLocation, _ int32, data uintptr) {
	t.Tasks.Begin(filled(data))
}

// TaskCompleteIf0 ends it.
//
//weft:export __kmpc_omp_task_complete_if0
func TaskCompleteIf0(t *team.Thread, _ *sourceLocation, _ int32, data uintptr) {
	t.Tasks.Finish(task.Of(data))
}

// Taskwait waits for the current task's children.
//
//weft:export __kmpc_omp_taskwait
func Taskwait(t *team.Thread) int32 {
	t.Tasks.Wait()
	return 0
}

// Taskyield lets another task run.
//
//weft:export __kmpc_omp_taskyield
func Taskyield(t *team.Thread) int32 {
	t.Tasks.Yield()
	return 0
}

// Taskgroup begins a taskgroup.
//
//weft:export __kmpc_taskgroup
func Taskgroup(t *team.Thread) { t.Tasks.BeginGroup() }

// EndTaskgroup ends a taskgroup, or the group of a reduction with the task modifier.
//
//weft:export __kmpc_end_taskgroup __kmpc_task_reduction_modifier_fini
func EndTaskgroup(t *team.Thread) {
	if r := t.Tasks.EndGroup(); r != nil {
		r.Combine()
		sys.Free(r)
	}
}

// TaskAllowCompletionEvent is a detach clause, and returns the event.
//
//weft:export __kmpc_task_allow_completion_event
func TaskAllowCompletionEvent(t *team.Thread, _ *sourceLocation, _ int32, data uintptr) *task.Task {
	k := task.Of(data)
	t.Tasks.Detach(k)
	return k
}

// ProxyTaskCompleted completes a proxy task.
//
//weft:export __kmpc_proxy_task_completed
func ProxyTaskCompleted(_ int32, data uintptr) { ProxyTaskCompletedOOO(data) }

// ProxyTaskCompletedOOO does so from any thread.
//
//weft:export __kmpc_proxy_task_completed_ooo
func ProxyTaskCompletedOOO(data uintptr) { task.Of(data).Fulfill() }

// RegTaskWithAffinity accepts an affinity clause, which is a hint. A task starts out near its creator in any case.
//
//weft:export __kmpc_omp_reg_task_with_affinity
func RegTaskWithAffinity() int32 { return 0 }

// GetTaskID identifies the current task.
//
//weft:export __kmpc_get_taskid
func GetTaskID(t *team.Thread) uint64 { return uint64(t.Tasks.Current().ID()) }

// GetParentTaskID identifies the task that generated it, or is 0.
//
//weft:export __kmpc_get_parent_taskid
func GetParentTaskID(t *team.Thread) uint64 {
	if parent := t.Tasks.Current().Parent(); parent != nil {
		return uint64(parent.ID())
	}
	return 0
}
