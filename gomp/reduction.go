package gomp

import (
	"unsafe"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// reductions is the array in which gcc describes the task reductions of a construct. The compiler's own code
// initialises and combines the copies, and expects their blocks zeroed.
type reductions struct {
	count, stride uintptr
	copies        uintptr // the alignment, until the runtime puts the first block's address here
	_, _          uintptr
	registered    *task.Reductions // a word that is the runtime's
	end           uintptr
	first         reductionItem // in rising order of offset
}

type reductionItem struct{ shared, offset, _ uintptr }

func (d *reductions) create(members int32) *task.Reductions {
	r := task.NewReductions(int(d.count), int(members), d.stride, max(d.copies, sys.CacheLine))
	clear(sys.SliceAt[byte](r.Copies, r.Members*int(r.Stride)))
	end := d.stride
	for i := len(r.Items) - 1; i >= 0; i-- {
		item := &unsafe.Slice(&d.first, d.count)[i]
		r.Items[i], end = task.Item{Shared: item.shared, Offset: item.offset, Size: end - item.offset}, item.offset
	}
	d.use(r)
	return r
}

func (d *reductions) use(r *task.Reductions) {
	d.copies, d.end, d.registered = r.Copies, r.Block(r.Members), r
}

func (d *reductions) share(t *team.Thread) {
	d.use(t.ShareReductions(func() *task.Reductions { return d.create(t.Size) }))
}

// TaskgroupReductionRegister is the task_reduction clauses of the taskgroup that has just begun.
//
//weft:export GOMP_taskgroup_reduction_register
func TaskgroupReductionRegister(t *team.Thread, d *reductions) {
	t.Tasks.Group().Reductions = d.create(t.Size)
}

// TaskgroupReductionUnregister frees the copies of a taskgroup, taskloop or parallel construct.
//
//weft:export GOMP_taskgroup_reduction_unregister
func TaskgroupReductionUnregister(d *reductions) { sys.Free(d.registered) }

// WorkshareTaskReductionUnregister ends a worksharing construct that has task reductions.
//
//weft:export GOMP_workshare_task_reduction_unregister
func WorkshareTaskReductionUnregister(t *team.Thread, cancelled bool) {
	t.EndSharedReductions(cancelled)
}

// TaskReductionRemap replaces count addresses by those of the thread's copies. Behind them it puts the original
// addresses of the first few.
//
//weft:export GOMP_task_reduction_remap
func TaskReductionRemap(t *team.Thread, count, originals uintptr, list *uintptr) {
	addresses := unsafe.Slice(list, count+originals)
	for i := range count {
		item, private := t.Tasks.FindReduction(t.Tasks.Group(), addresses[i])
		if addresses[i] = private; i < originals {
			addresses[count+i] = item.Shared
		}
	}
}
