package task_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// A node is one task of a random graph. It uses the cells that it depends on, with plain accesses, so that a missing
// edge shows both as a race and as a result that differs from a serial run's.
type node struct {
	on    []task.Dependence // an address is a cell's index plus one
	flags task.Flags
	way   int
}

// Who does a node's work.
const (
	byItsTask = iota
	byItsEvent
	byAnOutsider // as of a target task
	byItsParent  // after a taskwait with the node's dependences
)

type program struct {
	nodes []node
	cells []cell
	seen  []uint64 // by each node
}

type cell struct {
	value uint64
	parts []uint64 // by node: the members of an inoutset write side by side
}

func randomNodes(random *rand.Rand, count, cells int) []node {
	nodes := make([]node, count)
	kinds := []task.Kind{task.In, task.In, task.Out, task.MutexInOutSet, task.InOutSet}
	usual := task.In // so that runs of one kind are common
	for i := range nodes {
		n := &nodes[i]
		for range random.IntN(4) {
			if random.IntN(3) == 0 {
				usual = kinds[random.IntN(len(kinds))]
			}
			n.on = append(n.on, task.Dependence{Address: uintptr(1 + random.IntN(cells)), Kind: usual})
		}
		switch random.IntN(40) {
		case 0:
			n.on = append(n.on, task.Dependence{Kind: task.AllMemory})
		case 1:
			n.flags = task.Undeferred
		case 2, 3:
			n.way = byItsEvent
		case 4, 5:
			n.way = byAnOutsider
		case 6:
			n.way = byItsParent
		}
	}
	return nodes
}

func newProgram(nodes []node, cells int) *program {
	p := &program{nodes, make([]cell, cells), make([]uint64, len(nodes))}
	for i := range p.cells {
		p.cells[i].parts = make([]uint64, len(nodes))
	}
	return p
}

func (c *cell) read() uint64 {
	sum := c.value
	for _, part := range c.parts {
		sum += part
	}
	return sum
}

func (p *program) run(i int) {
	use := func(c *cell, kind task.Kind) {
		switch kind {
		case task.In:
			p.seen[i] = p.seen[i]*31 + c.read()
		case task.MutexInOutSet:
			c.value += uint64(i)
		case task.InOutSet:
			c.parts[i] = c.value + 1
		default:
			c.value = c.read()*31 + uint64(i)
		}
	}
	for _, d := range p.nodes[i].on {
		if d.Kind != task.AllMemory {
			use(&p.cells[d.Address-1], d.Kind)
			continue
		}
		for c := range p.cells {
			use(&p.cells[c], task.Out)
		}
	}
}

// start generates the program's tasks. A detached one does its work on a thread outside the team.
func (p *program) start(t *team.Thread) {
	events := make([]*task.Task, len(p.nodes))
	body := teamtest.NewRoutine(func(_ *team.Thread, i int) {
		if i%4 == 0 {
			runtime.Gosched()
		}
		if event := events[i]; event == nil {
			p.run(i)
		} else {
			go func() { p.run(i); event.Fulfill() }()
		}
	})
	for i, n := range p.nodes {
		list := task.Dependences{Count: len(n.on), At: func(j int) task.Dependence { return n.on[j] }}
		if n.way == byItsParent {
			t.Tasks.AwaitDependences(list, false)
			p.run(i)
			continue
		}
		k := body.New(t, i, n.flags)
		k.SetPriority(int32(i%16 - 12))
		switch n.way {
		case byAnOutsider:
			t.Tasks.StartElsewhere(k, list, func(k *task.Task) { go func() { p.run(i); k.EndSent() }() })
		case byItsEvent:
			events[i] = k
			t.Tasks.Detach(k)
			fallthrough
		default:
			t.Tasks.StartAfter(k, list)
		}
	}
}

func TestRandomGraphsAgreeWithASerialRun(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		defer sys.TickSlowdown.Store(0)
		for seed := range uint64(48) {
			sys.TickSlowdown.Store(uint32(seed / 24 * 7)) // brief tasks run at once
			random := rand.New(rand.NewPCG(seed, 0))
			size, cells := []int{1, 2, 3, 6}[seed%4], []int{2, 5, 40}[seed%3]
			nodes := randomNodes(random, 20+random.IntN(200), cells)
			want := newProgram(nodes, cells)
			for i := range nodes {
				want.run(i)
			}
			// One graph under an implicit task, and one under an explicit task that ends before its children.
			programs := [...]*program{newProgram(nodes, cells), newProgram(nodes, cells)}
			parent := teamtest.NewRoutine(func(t *team.Thread, _ int) { programs[1].start(t) })
			teamtest.Parallel(root, size, func(t *team.Thread) {
				if t.Single() {
					parent.Start(t, 0)
					programs[0].start(t)
				}
			})
			for _, got := range programs {
				if !slices.Equal(got.seen, want.seen) ||
					!slices.EqualFunc(got.cells, want.cells, func(a, b cell) bool { return a.read() == b.read() }) {
					t.Errorf("seed %d, %d members: the result differs", seed, size)
				}
			}
		}
	})
}

// The chain is longer than a parent may be ahead of its children, and waits for an event that the parent fulfils last.
func TestSlowingAProducerNeverWaitsForItsOwnEvent(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		const length = 5000
		out := task.Dependences{Count: 1, At: func(int) task.Dependence { return task.Dependence{Address: 1, Kind: task.Out} }}
		next := 0
		link := teamtest.NewRoutine(func(_ *team.Thread, i int) {
			if i == next {
				next++
			}
		})
		teamtest.Parallel(root, 2, func(t *team.Thread) {
			if t.Num != 0 {
				return
			}
			first := link.New(t, 0, 0)
			t.Tasks.Detach(first)
			t.Tasks.StartAfter(first, out)
			for i := 1; i < 2*length; i++ {
				if i == length {
					first.Fulfill()
				}
				t.Tasks.StartAfter(link.New(t, i, 0), out)
			}
		})
		if next != 2*length {
			t.Errorf("the chain broke at link %d", next)
		}
	})
}
