package task

import "weft/internal/event"

// A Grain is the grainsize or num_tasks clause of a taskloop.
type Grain struct {
	Value     uint64 // 0 without either clause
	Grainsize bool
	Strict    bool
}

// tasksPerMember leaves room to even out uneven iterations when no clause says how many tasks to make.
const tasksPerMember = 8

// Split divides the iterations of a taskloop among tasks, and calls generate with the bounds of each.
func (w *Worker) Split(count uint64, grain Grain, generate func(from, to uint64)) {
	if event.On() && !w.splitting() {
		w.traceSplit(count, grain, generate)
		return
	}
	if count == 0 {
		return
	}
	tasks := grain.Value
	switch {
	case tasks == 0:
		tasks = uint64(tasksPerMember*(len(w.peers)-1) + 1)
	case grain.Grainsize:
		tasks = max(count/grain.Value, 1)
	}
	tasks = min(tasks, count)
	size, longer := count/tasks, count%tasks
	if grain.Grainsize && grain.Strict && grain.Value != 0 {
		size, longer = grain.Value, 0
	}
	for from := uint64(0); from < count; {
		length := size
		if longer > 0 {
			length, longer = size+1, longer-1
		}
		to := from + min(length, count-from)
		generate(from, to)
		from = to
	}
}
