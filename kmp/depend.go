package kmp

import (
	"unsafe"

	"weft/internal/device"
	"weft/internal/task"
	"weft/internal/team"
)

// A dependence is a kmp_depend_info_t.
type dependence struct {
	address uintptr
	_       uintptr // the length
	flags   uint8
}

// dependenceLists are the two lists of a call. The second is of items that are known not to overlap.
type dependenceLists [2][]dependence

func listsOf(count int32, list *dependence, distinctCount int32, distinct *dependence) (l dependenceLists) {
	if count > 0 {
		l[0] = unsafe.Slice(list, count)
	}
	if distinctCount > 0 {
		l[1] = unsafe.Slice(distinct, distinctCount)
	}
	return l
}

func (l *dependenceLists) count() int { return len(l[0]) + len(l[1]) }

func (l *dependenceLists) at(i int) task.Dependence {
	const in, mutexInOutSet, inOutSet, allMemory = 1, 4, 8, 0x80
	list := l[0]
	if i >= len(list) {
		list, i = l[1], i-len(list)
	}
	d := task.Dependence{Address: list[i].address, Kind: task.Out}
	switch flags := list[i].flags; {
	case flags&allMemory != 0 || d.Address == ^uintptr(0):
		d.Kind = task.AllMemory
	case flags == in:
		d.Kind = task.In
	case flags == mutexInOutSet:
		d.Kind = task.MutexInOutSet
	case flags == inOutSet:
		d.Kind = task.InOutSet
	}
	return d
}

// TaskWithDeps is Task with dependences.
//
//weft:export __kmpc_omp_task_with_deps
func TaskWithDeps(t *team.Thread, _ *sourceLocation, _ int32, data uintptr, count int32, list *dependence, distinctCount int32, distinct *dependence) int32 {
	lists := listsOf(count, list, distinctCount, distinct)
	k, all := filled(data), task.Dependences{Count: lists.count(), At: lists.at}
	if k.Flags&task.Target == 0 || !device.StartOnHelper(t, k, all) {
		t.Tasks.StartAfter(k, all)
	}
	return 0
}

// WaitDeps waits for dependences.
//
//weft:export __kmpc_omp_wait_deps
func WaitDeps(t *team.Thread, location *sourceLocation, id, count int32, list *dependence, distinctCount int32, distinct *dependence) {
	TaskwaitDeps(t, location, id, count, list, distinctCount, distinct, 0)
}

// TaskwaitDeps is taskwait with depend clauses.
//
//weft:export __kmpc_omp_taskwait_deps_51
func TaskwaitDeps(t *team.Thread, _ *sourceLocation, _, count int32, list *dependence, distinctCount int32, distinct *dependence, nowait int32) {
	lists := listsOf(count, list, distinctCount, distinct)
	t.Tasks.AwaitDependences(task.Dependences{Count: lists.count(), At: lists.at}, nowait != 0)
}
