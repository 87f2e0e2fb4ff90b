//go:build simulated

package simulation

import (
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/team/teamtest"
	"weft/models/simulation/machine"
)

type construct struct {
	name   string
	kind   kind
	body   func(*team.Thread)
	region bool // each round is a region of its own
	asleep bool // waits sleep at once, and each round begins with all but the primary thread asleep
}

var constructs = []construct{
	{name: "region", body: func(*team.Thread) {}, region: true},
	{name: "region, asleep", body: func(*team.Thread) {}, region: true, asleep: true},
	{name: "barrier", body: barrier},
	{name: "barrier, asleep", body: barrier, asleep: true},
	{name: "reduction", body: reduce},
	{name: "single", body: func(t *team.Thread) { t.Single(); t.Barrier() }},
	{name: "dynamic", body: loops(1, dynamic, even)},
	{name: "guided", body: loops(1, loop.Schedule{Kind: settings.Guided, Nonmonotonic: true}, even)},
	{name: "dynamic, 30 nowait", body: loops(30, dynamic, long)},
	{name: "tasks from all", body: allProducing},
	{name: "dynamic, rising cost", kind: stealing, body: loops(1, dynamic, rising)},
	{name: "dynamic, one slow span", kind: stealing, body: loops(1, dynamic, slowStart)},
	{name: "dynamic, one late", kind: stealing, body: lateToALoop},
	{name: "32 tasks from one", kind: stealing, body: oneProducing},
	{name: "task tree", kind: stealing, body: tree},
	{name: "task tree, asleep", kind: scanning, body: tree, asleep: true},
	{name: "monotonic dynamic", kind: central, body: loops(1, loop.Schedule{Kind: settings.Dynamic}, even)},
}

func barrier(t *team.Thread) { t.Barrier() }

var combine = sys.Callback(func(args ...uintptr) uintptr {
	machine.Access(args[1], 8, false)
	machine.Access(args[0], 8, true)
	return 0
})

var parts [machine.MaxCores]sys.Pad

func reduce(t *team.Thread) {
	part := sys.Address(&parts[t.Num])
	machine.Access(part, 8, true)
	if t.BeginReduction(team.Reduction{Data: part, Combine: combine}, true) != team.Nothing {
		t.EndReduction(true)
	}
}

var dynamic = loop.Schedule{Kind: settings.Dynamic, Nonmonotonic: true}

const iterationsPerThread = 16

// The nanoseconds that an iteration takes.
func even(_, _ uint64) int64       { return 100 }
func long(_, _ uint64) int64       { return 1000 }
func rising(i, count uint64) int64 { return int64(2000 * i / count) }
func slowStart(i, _ uint64) int64 {
	if i < iterationsPerThread {
		return 4000
	}
	return 100
}

func loops(n int, s loop.Schedule, cost func(i, count uint64) int64) func(*team.Thread) {
	return func(t *team.Thread) {
		count := iterationsPerThread * uint64(t.Size)
		for range n {
			t.Loop.Start(loop.Space{Step: 1, Count: count}, s)
			for from, to := t.Loop.Next(); from != to; from, to = t.Loop.Next() {
				machine.Spend(int64(to-from) * cost(from, count))
			}
			t.Loop.Finish()
		}
		t.Barrier()
	}
}

func lateToALoop(t *team.Thread) {
	if t.Num == t.Size-1 {
		machine.Spend(4000)
	}
	loops(1, dynamic, even)(t)
}

var leaf = teamtest.NewRoutine(func(*team.Thread, int) { machine.Spend(1000) })

func allProducing(t *team.Thread) {
	for range 4 {
		leaf.Start(t, 0)
	}
	t.Barrier()
}

func oneProducing(t *team.Thread) {
	if t.Num == 0 {
		for range 32 {
			leaf.Start(t, 0)
		}
	}
	t.Barrier()
}

var branch teamtest.Routine

func init() {
	branch = teamtest.NewRoutine(func(t *team.Thread, leaves int) {
		if leaves == 1 {
			machine.Spend(2000)
			return
		}
		branch.Start(t, leaves/2)
		branch.Start(t, leaves/2)
		t.Tasks.Wait()
	})
}

func tree(t *team.Thread) {
	if t.Num == 0 {
		branch.Start(t, 4*int(t.Size))
	}
	t.Barrier()
}
