package kmp

import (
	"cmp"
	"unsafe"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A reductionInput is a kmp_taskred_input_t.
type reductionInput struct {
	shared, original uintptr
	reductionSteps
}

// An oldReductionInput is a kmp_task_red_input_t, which clang passed before version 11.
type oldReductionInput struct {
	shared uintptr
	reductionSteps
}

type reductionSteps struct {
	size, init, fini, combine uintptr
	_                         uint32
}

func (s *reductionSteps) item(shared, original uintptr) task.Item {
	return task.Item{Shared: shared, Original: cmp.Or(original, shared), Size: s.size, Init: s.init, Fini: s.fini, Combine: s.combine}
}

// register gives a group its reductions. Each copy has cache lines of its own, which also aligns it for any type.
func register(t *team.Thread, g *task.Group, count int32, item func(i int) task.Item) *task.Group {
	room := func(i int) uintptr { return sys.AlignUp(item(i).Size+1, sys.CacheLine) }
	var stride, offset uintptr
	for i := range int(count) {
		stride += room(i)
	}
	r := task.NewReductions(int(count), int(t.Size), stride, sys.CacheLine)
	for i := range r.Items {
		r.Items[i] = item(i)
		r.Items[i].Offset, offset = offset, offset+room(i)
		r.Forget(&r.Items[i])
	}
	g.Reductions = r
	return g
}

// TaskredInit is the task_reduction clauses of the taskgroup that has just begun.
//
//weft:export __kmpc_taskred_init
func TaskredInit(t *team.Thread, _, count int32, list *reductionInput) *task.Group {
	inputs := unsafe.Slice(list, count)
	return register(t, t.Tasks.Group(), count, func(i int) task.Item { return inputs[i].item(inputs[i].shared, inputs[i].original) })
}

// TaskReductionInit is TaskredInit in the old form.
//
//weft:export __kmpc_task_reduction_init
func TaskReductionInit(t *team.Thread, _, count int32, list *oldReductionInput) *task.Group {
	inputs := unsafe.Slice(list, count)
	return register(t, t.Tasks.Group(), count, func(i int) task.Item { return inputs[i].item(inputs[i].shared, 0) })
}

// TaskredModifierInit is a reduction clause with the task modifier. Each member reduces into its own private variable.
//
//weft:export __kmpc_taskred_modifier_init
func TaskredModifierInit(t *team.Thread, _ *sourceLocation, id, _, count int32, list *reductionInput) *task.Group {
	t.Tasks.BeginReducing(nil)
	return TaskredInit(t, id, count, list)
}

// TaskReductionModifierInit is TaskredModifierInit in the old form.
//
//weft:export __kmpc_task_reduction_modifier_init
func TaskReductionModifierInit(t *team.Thread, _ *sourceLocation, id, _, count int32, list *oldReductionInput) *task.Group {
	t.Tasks.BeginReducing(nil)
	return TaskReductionInit(t, id, count, list)
}

// TaskReductionGetThData is the thread's copy of an item in an in_reduction clause.
//
//weft:export __kmpc_task_reduction_get_th_data
func TaskReductionGetThData(t *team.Thread, _ int32, g *task.Group, address uintptr) uintptr {
	item, private := t.Tasks.FindReduction(cmp.Or(g, t.Tasks.Group()), address)
	item.Use(private)
	return private
}
