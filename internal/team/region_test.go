package team_test

import (
	"math/rand/v2"
	"sync"
	"testing"

	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// Threadprivate data lives in the threads, so each number must stay with its thread.
func TestMembersKeepTheirThreadsAsTheSizeChanges(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		const most = 70
		var size int
		runs, threads := make([]int, most), make([]*team.Thread, most)
		region := teamtest.NewRegion(func(m *team.Thread) {
			if threads[m.Num] == nil {
				threads[m.Num] = m
			}
			if int(m.Size) != size || threads[m.Num] != m {
				t.Errorf("member %d of %d has another thread, or sees a size of %d", m.Num, size, m.Size)
			}
			if size%2 == 0 {
				m.Barrier()
			}
			runs[m.Num]++
		})
		random := rand.New(rand.NewPCG(1, 0))
		for _, i := range random.Perm(most) {
			size = i + 1
			clear(runs)
			region.Run(root, size)
			region.Run(root, size)
			if !allAre(runs[:size], 2) || !allAre(runs[size:], 0) {
				t.Errorf("two regions of %d members ran %v", size, runs)
			}
		}
	})
}

// Callers come and go, so they adopt each other's workers, or dismiss them, while nested regions run.
func TestCallersComeAndGo(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, _ *team.Thread) {
		call := func(caller *team.Thread, outer, inner int) {
			caller.OwnICV().MaxActiveLevels = 2
			runs := make([]int, outer*inner)
			teamtest.Parallel(caller, outer, func(m *team.Thread) {
				teamtest.Parallel(m, inner, func(m *team.Thread) {
					m.Barrier()
					runs[int(m.AncestorThreadNum(1))*inner+int(m.Num)]++
				})
			})
			if !allAre(runs, 1) {
				t.Errorf("%d by %d members ran %v", outer, inner, runs)
			}
		}
		var group sync.WaitGroup
		for seed := range uint64(4) {
			group.Go(func() {
				random := rand.New(rand.NewPCG(seed, 0))
				for range 25 {
					teamtest.Root(func(caller *team.Thread) {
						for range 2 {
							call(caller, 1+random.IntN(5), 1+random.IntN(3))
							switch random.IntN(4) {
							case 0:
								caller.Pause()
							case 1:
								team.PauseOrphans()
							}
						}
					})
				}
			})
		}
		group.Wait()
		teamtest.Until(func() bool { return team.KnownThreads() == 1 }) // orphans end by themselves
	})
}
