package task

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

// The owner keeps the deque short, so that it often races the thieves for the last task.
func TestDequeHandsOutEachTaskOnce(t *testing.T) {
	const count, thieves, phase = 10 * ringSize, 3, 1
	var (
		d     deque
		over  atomic.Bool
		group sync.WaitGroup
	)
	tasks := make([]Task, count)
	take := func(k *Task) {
		if k == nil {
			runtime.Gosched()
		} else {
			k.Size++ // a plain access, which only the deque orders
		}
	}
	for range thieves {
		group.Go(func() {
			for !over.Load() {
				take(d.steal(phase, nil))
			}
		})
	}
	d.open(phase)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range tasks {
		tasks[i].Size = 1
		for !d.push(&tasks[i]) {
			take(d.pop(nil))
		}
		for random.IntN(2) == 0 {
			take(d.pop(nil))
		}
	}
	for d.holds(1) {
		take(d.pop(nil))
	}
	over.Store(true)
	group.Wait()
	for i := range tasks {
		if taken := tasks[i].Size - 1; taken != 1 {
			t.Fatalf("task %d was taken %d times", i, taken)
		}
	}
}

func TestDequeRefusals(t *testing.T) {
	var d deque
	var parent, stranger, child Task
	child.parent.Store(&parent)
	child.depth.Store(1)
	d.open(2)
	for range ringSize {
		d.push(&child)
	}
	for what, refused := range map[string]bool{
		"a push onto a full ring":      !d.push(&child),
		"a thief of an earlier phase":  d.steal(1, nil) == nil,
		"a thief in an unrelated task": d.steal(2, &stranger) == nil,
		"a pop in an unrelated task":   d.pop(&stranger) == nil,
	} {
		if !refused {
			t.Errorf("%s was not refused", what)
		}
	}
	if d.steal(2, &parent) != &child || d.pop(&parent) != &child {
		t.Error("the parent was refused its child")
	}
}
