package task_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"weft/internal/task"
	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// A forest is random trees of tasks, numbered in preorder, so that a task's descendants follow it.
type forest struct {
	t        *testing.T
	branches []branch
	runs     []int // plain, so that the race detector checks each wait
	routine  teamtest.Routine
}

type branch struct {
	end   int // of its descendants
	flags task.Flags
	wait  int
}

// How a task waits for what it generates.
const (
	notAtAll = iota
	taskwait
	taskgroup
	taskyield
	ways
)

func (f *forest) grow(random *rand.Rand, depth int) (root int) {
	root = len(f.branches)
	flags := []task.Flags{task.Final, task.Undeferred, task.Undeferred, task.Undeferred, 9: 0}[random.IntN(10)]
	f.branches = append(f.branches, branch{flags: flags, wait: random.IntN(ways)})
	for range min(depth, 1+random.IntN(3)) {
		f.grow(random, depth-1)
	}
	f.branches[root].end = len(f.branches)
	return root
}

func (f *forest) start(t *team.Thread, i int) {
	k := f.routine.New(t, i, f.branches[i].flags)
	k.SetPriority(int32(i%16 - 13))
	t.Tasks.Start(k)
}

func (f *forest) run(t *team.Thread, i int) {
	b := f.branches[i]
	if i%4 == 0 {
		runtime.Gosched()
	}
	if b.wait == taskgroup {
		t.Tasks.BeginGroup()
	}
	for child := i + 1; child < b.end; child = f.branches[child].end {
		f.start(t, child)
	}
	switch b.wait {
	case taskwait:
		t.Tasks.Wait()
		for child := i + 1; child < b.end; child = f.branches[child].end {
			f.expect("taskwait", child, child+1)
		}
	case taskgroup:
		t.Tasks.EndGroup()
		f.expect("taskgroup", i+1, b.end)
	case taskyield:
		t.Tasks.Yield()
	}
	f.runs[i]++
}

func (f *forest) expect(after string, from, to int) {
	if i := slices.IndexFunc(f.runs[from:to], func(runs int) bool { return runs != 1 }); i >= 0 {
		f.t.Errorf("after a %s, task %d has run %d times", after, from+i, f.runs[from+i])
	}
}

// Each member starts a tree before each of two barriers and the join. The second barrier is inside a taskgroup.
func TestEveryWaitFindsItsTasksComplete(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			for seed := range uint64(1 + 24/size) {
				random := rand.New(rand.NewPCG(seed, uint64(size)))
				f := &forest{t: t}
				var roots [3][]int
				for phase := range roots {
					for range size {
						roots[phase] = append(roots[phase], f.grow(random, random.IntN(6)))
					}
				}
				f.runs, f.routine = make([]int, len(f.branches)), teamtest.NewRoutine(f.run)
				teamtest.Parallel(root, size, func(t *team.Thread) {
					f.start(t, roots[0][t.Num])
					t.Barrier()
					f.expect("barrier", 0, roots[1][0])
					t.Tasks.BeginGroup()
					f.start(t, roots[1][t.Num])
					t.Barrier()
					f.expect("barrier in a taskgroup", roots[1][0], roots[2][0])
					t.Tasks.EndGroup()
					f.start(t, roots[2][t.Num])
				})
				f.expect("join", 0, len(f.runs))
			}
		}
	})
}

// No member is free to help, so each must know its own descendant behind tasks that have no descriptor.
func TestTaskgroupRunsATaskBehindUndeferredOnes(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		undeferred := branch{end: 4, flags: task.Undeferred}
		teamtest.Parallel(root, 2, func(member *team.Thread) {
			f := &forest{t: t, branches: []branch{{end: 4, wait: taskgroup}, undeferred, undeferred, {end: 4}}, runs: make([]int, 4)}
			f.routine = teamtest.NewRoutine(f.run)
			f.run(member, 0)
		})
	})
}

// Each member's group outlasts a relay whose tasks end before their descendants, and leave a side branch here and there.
// One branch is long, so that two relays bypass the same ancestors.
func TestTaskgroupWaitsForARelay(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		const size, length = 4, 600
		f := &forest{t: t, runs: make([]int, size*length)}
		for i := range f.runs {
			b := branch{end: (i/length + 1) * length}
			if i%length == 0 {
				b.wait = taskgroup
			} else if i%7 == 0 {
				b.end = i + 1
			} else if at := i % length; at >= 200 && at < 400 {
				b.end -= length - 400
			}
			f.branches = append(f.branches, b)
		}
		f.routine = teamtest.NewRoutine(f.run)
		teamtest.Parallel(root, size+1, func(t *team.Thread) {
			if t.Num < size {
				f.run(t, int(t.Num)*length)
			}
		})
	})
}

// The creator meets no scheduling point, so the others must be woken, each by the one before.
func TestEverySleeperWakesForATask(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			var running atomic.Int32
			meet := func(*team.Thread, int) {
				running.Add(1)
				teamtest.Until(func() bool { return int(running.Load()) == size })
			}
			routine, members := teamtest.NewRoutine(meet), make([]atomic.Pointer[task.Worker], size)
			teamtest.Parallel(root, size, func(t *team.Thread) {
				if members[t.Num].Store(&t.Tasks); t.Num != 0 {
					return
				}
				for i := 1; i < size; i++ {
					teamtest.Until(func() bool { return members[i].Load() != nil && members[i].Load().Dozing() })
				}
				for range size - 1 {
					routine.Start(t, 0)
				}
				meet(t, 0)
			})
		}
	})
}

func TestCancellingAGroupSparesTheGroupAroundIt(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		const size, tasks = 5, 20
		var runs [size][2][tasks]int
		count := teamtest.NewRoutine(func(_ *team.Thread, n int) { runs[n/tasks/2][n/tasks%2][n%tasks]++ })
		cancel := teamtest.NewRoutine(func(t *team.Thread, _ int) { t.Cancel(team.Taskgroup) })
		teamtest.Parallel(root, size, func(t *team.Thread) {
			for inner := range 2 {
				t.Tasks.BeginGroup()
				if inner == 1 {
					cancel.Start(t, 0)
					t.Tasks.Wait()
				}
				for i := range tasks {
					count.Start(t, (2*int(t.Num)+inner)*tasks+i)
				}
			}
			t.Tasks.EndGroup()
			t.Tasks.EndGroup()
		})
		for member, r := range runs {
			if slices.Min(r[0][:]) != 1 || slices.Max(r[0][:]) != 1 || slices.Max(r[1][:]) != 0 {
				t.Errorf("member %d: the outer tasks ran %v times, and the inner %v", member, r[0], r[1])
			}
		}
	})
}

// gcc's code leaves a cancelled region from a barrier, without ending the taskgroups around that.
func TestGroupsOfACancelledRegionAreReused(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		var groups [3][2]*task.Group
		for round := range groups {
			teamtest.Parallel(root, 2, func(m *team.Thread) {
				groups[round][m.Num] = m.Tasks.BeginGroup()
				if m.Num == 0 {
					m.Cancel(team.Region)
				}
				m.Barrier()
			})
		}
		if groups[2] != groups[0] {
			t.Error("each region leaks its groups")
		}
	})
}
