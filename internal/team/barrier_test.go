package team_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// The tests share plain variables, so that the race detector checks what orders them.

func allAre(values []int, want int) bool {
	return !slices.ContainsFunc(values, func(v int) bool { return v != want })
}

func TestBarrierSingleAndBroadcast(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			rounds := 10 + 200/size
			marks, winners := make([]int, size), make([]int, rounds)
			teamtest.Parallel(root, size, func(m *team.Thread) {
				for round := range rounds {
					marks[m.Num] = round
					won := m.Single()
					if won {
						winners[round]++
					}
					if got := m.Broadcast(uintptr(round), won); got != uintptr(round) || !allAre(marks, round) {
						t.Errorf("%d members, round %d: got %d, with the marks %v", size, round, got, marks)
					}
					m.Barrier()
				}
			})
			if !allAre(winners, 1) {
				t.Errorf("%d members: single constructs had %v winners", size, winners)
			}
		}
	})
}

func TestReductionHasEveryPartOnce(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		settings.Global.Cancellation = false // which rules out the tree
		for _, size := range teamtest.Sizes {
			parts, totals := make([]int, size), make([]int, 10)
			combine := sys.Callback(func(args ...uintptr) uintptr {
				parts[args[0]] += parts[args[1]]
				return 0
			})
			want := size * (size + 1) / 2
			teamtest.Parallel(root, size, func(m *team.Thread) {
				for round := range totals {
					parts[m.Num] = int(m.Num) + 1
					barrier := round%2 == 0
					if m.BeginReduction(team.Reduction{Data: uintptr(m.Num), Combine: combine}, barrier) == team.Combine {
						totals[round] += parts[m.Num]
						m.EndReduction(barrier)
					}
					if barrier && totals[round] != want {
						t.Errorf("member %d of %d went on with a total of %d", m.Num, size, totals[round])
					}
				}
			})
			if !allAre(totals, want) {
				t.Errorf("%d members: totals %v, not %d", size, totals, want)
			}
		}
	})
}

// The member that cancels calls a barrier on its way out under clang, and not under gcc.
func TestCancelledBarrierIsPassedByNone(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			for round := range 6 {
				passed := make([]int, size)
				var waiting atomic.Int32
				teamtest.Parallel(root, size, func(m *team.Thread) {
					for ; passed[m.Num] < round && !m.Barrier(); passed[m.Num]++ {
					}
					if int(m.Num) != round*7%size {
						waiting.Add(1)
						if !m.Barrier() || m.Broadcast(0, false) != 0 {
							passed[m.Num]++
						}
						return
					}
					teamtest.Until(func() bool { return round < 3 || int(waiting.Load()) == size-1 })
					if m.Cancel(team.Region); round%2 == 0 && !m.Barrier() {
						passed[m.Num]++
					}
				})
				if !allAre(passed, round) {
					t.Errorf("%d members cancelled after %d barriers, but passed %v", size, round, passed)
				}
			}
		}
	})
}
