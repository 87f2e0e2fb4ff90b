package loop_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// A trial is one random loop, and what became of it.
type trial struct {
	loop.Schedule
	count   uint64
	barrier bool
	chunks  [][]chunk // by member, in the order in which it got them
	order   []uint64  // of the ordered regions
}

type chunk struct{ from, to uint64 }

func (r *trial) String() string {
	return fmt.Sprintf("%d iterations on %d members, %+v", r.count, len(r.chunks), r.Schedule)
}

func randomTrial(random *rand.Rand, size int) *trial {
	r := &trial{chunks: make([][]chunk, size), barrier: random.IntN(20) == 0}
	r.Kind = []settings.ScheduleKind{settings.Static, settings.Dynamic, settings.Dynamic, settings.Guided, settings.Auto}[random.IntN(5)]
	r.Nonmonotonic, r.Ordered = random.IntN(3) != 0, random.IntN(8) == 0
	r.count = random.Uint64N([]uint64{3, 2 * uint64(size), 300}[random.IntN(3)])
	r.Chunk = []uint64{0, 1, 1, 2, 7, 1 << 40}[random.IntN(6)]
	if !r.Ordered && random.IntN(8) == 0 { // at the end of the range
		r.count, r.Chunk = ^uint64(0)-random.Uint64N(3), 1<<58+random.Uint64N(1<<63)
	} else if r.Kind == settings.Guided && r.Chunk != 0 && random.IntN(2) == 0 {
		r.Vector = 2 + random.Uint64N(3)
		r.Chunk *= r.Vector
	}
	return r
}

func hasOrderedRegion(iteration uint64) bool { return iteration%5 != 3 }

func (r *trial) run(t *team.Thread) {
	t.Loop.Start(loop.Space{Step: 1, Count: r.count}, r.Schedule)
	for from, to := t.Loop.Next(); from != to; from, to = t.Loop.Next() {
		r.chunks[t.Num] = append(r.chunks[t.Num], chunk{from, to})
		if from%3 == 0 {
			runtime.Gosched()
		}
		for i := from; r.Ordered && i < to; i++ {
			if hasOrderedRegion(i) {
				t.Loop.BeginOrdered()
				r.order = append(r.order, i)
				t.Loop.EndOrdered()
			}
		}
	}
	t.Loop.Finish()
	if r.barrier {
		t.Barrier()
	}
}

func byStart(a, b chunk) int { return cmp.Compare(a.from, b.from) }

// flaw is what is wrong with the chunks that the members got, if anything.
func (r *trial) flaw() string {
	size := uint64(len(r.chunks))
	for member, own := range r.chunks {
		if (!r.Nonmonotonic || r.Ordered || r.Kind == settings.Static) && !slices.IsSortedFunc(own, byStart) {
			return "a member's chunks are not monotonic"
		}
		for i, c := range own {
			if c.to == r.count && i != len(own)-1 {
				return "a member got a chunk after the last"
			}
			if r.Kind == settings.Static && r.Chunk != 0 && size > 1 && c.from/r.Chunk%size != uint64(member) {
				return "a static chunk went to the wrong member"
			}
		}
	}
	var covered uint64
	for _, c := range slices.SortedFunc(slices.Values(slices.Concat(r.chunks...)), byStart) {
		if c.from != covered {
			return fmt.Sprintf("the chunk %v follows iteration %d", c, covered)
		}
		covered = c.to
		if r.Chunk == 0 || size == 1 || r.Kind == settings.Auto || c.to == r.count {
			continue
		}
		if length := c.to - c.from; length < r.Chunk || length > r.Chunk && r.Kind != settings.Guided || length%max(r.Vector, 1) != 0 {
			return fmt.Sprintf("the chunk %v has the wrong size", c)
		}
	}
	switch {
	case covered != r.count:
		return fmt.Sprintf("the chunks end at %d", covered)
	case !slices.IsSorted(r.order):
		return "the ordered regions were out of order"
	}
	return ""
}

// The loops follow each other with few barriers, and are enough to use every slot many times.
func TestEveryIterationRunsOnce(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range append(teamtest.Sizes, 16, 65, 6) {
			random := rand.New(rand.NewPCG(uint64(size), uint64(settings.Global.Spin)))
			trials := make([]*trial, 40+600/size)
			for i := range trials {
				trials[i] = randomTrial(random, size)
			}
			for some := range slices.Chunk(trials, 150) {
				teamtest.Parallel(root, size, func(t *team.Thread) {
					for _, r := range some {
						r.run(t)
					}
				})
			}
			for _, r := range trials {
				if flaw := r.flaw(); flaw != "" {
					t.Errorf("%v: %s", r, flaw)
				}
			}
		}
	})
}

func TestNobodyWaitsForALateMember(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes[1:] {
			for i, late := range []int32{0, 0, int32(size - 1), int32(size - 1)} {
				kind := []settings.ScheduleKind{settings.Dynamic, settings.Guided}[i%2]
				r := &trial{Schedule: loop.Schedule{Kind: kind, Nonmonotonic: true}, count: 500, chunks: make([][]chunk, size)}
				var through atomic.Int32
				teamtest.Parallel(root, size, func(t *team.Thread) {
					if t.Num == late {
						teamtest.Until(func() bool { return int(through.Load()) == size-1 })
					}
					r.run(t)
					through.Add(1)
				})
				if flaw := r.flaw(); flaw != "" || len(r.chunks[late]) != 0 {
					t.Errorf("%v: the late member got %v. %s", r, r.chunks[late], flaw)
				}
			}
		}
	})
}

// A cancelled loop leaves chunks and tickets in its slot, which later loops must not take for theirs.
func TestLoopsAfterCancelledOnes(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		const size = 5
		random := rand.New(rand.NewPCG(1, 0))
		trials := make([]*trial, 100)
		for i := range trials {
			trials[i] = randomTrial(random, size)
		}
		teamtest.Parallel(root, size, func(t *team.Thread) {
			for i, r := range trials {
				t.Loop.Start(loop.Space{Step: 1, Count: 100}, loop.Schedule{Kind: settings.Dynamic, Nonmonotonic: i%2 == 0})
				t.Loop.Next()
				t.Cancel(team.Worksharing)
				t.Loop.Finish()
				t.Barrier()
				r.run(t)
			}
		})
		for _, r := range trials {
			if flaw := r.flaw(); flaw != "" {
				t.Errorf("%v: %s", r, flaw)
			}
		}
	})
}

// With no barrier between them, the constructs reuse each slot's memory while members lag behind.
func TestSharedMemoryLastsThroughItsConstruct(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			prepared := make([]int, 60)
			teamtest.Parallel(root, size, func(m *team.Thread) {
				for i := range prepared {
					memory := m.Loop.Share(uintptr(8+i), func(memory uintptr) {
						prepared[i]++
						*sys.At[int](memory) += i
					})
					for range int(m.Num) * i % 5 {
						runtime.Gosched()
					}
					if got := *sys.At[int](memory); got != i || prepared[i] != 1 {
						t.Errorf("member %d of %d found %d in construct %d, prepared %d times", m.Num, size, got, i, prepared[i])
					}
				}
			})
		}
	})
}
