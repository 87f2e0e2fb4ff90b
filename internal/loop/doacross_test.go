package loop_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/team"
	"weft/internal/team/teamtest"
)

// A wavefront is a grid in which each cell depends on the one before it and on two in earlier rows.
type wavefront struct {
	rows, columns, reach int64
	schedule             loop.Schedule
	cells                []uint64
}

func (w *wavefront) compute(row, column int64, await func(*[2]int64)) {
	sum := uint64(1)
	for _, source := range [...][2]int64{{row, column - 1}, {row - 1, column + 1}, {row - w.reach, column}} {
		await(&source)
		if source[0] >= 0 && source[1] >= 0 && source[1] < w.columns {
			sum = sum*3 + w.cells[source[0]*w.columns+source[1]]
		}
	}
	w.cells[row*w.columns+column] = sum
}

func (w *wavefront) run(t *team.Thread) {
	l := &t.Loop
	copy(l.Doacross(2, true), []loop.Dimension{{Step: 1, Count: uint64(w.rows)}, {Step: 1, Count: uint64(w.columns)}})
	l.Start(loop.Space{Step: 1, Count: uint64(w.rows)}, w.schedule)
	for from, to := l.Next(); from != to; from, to = l.Next() {
		for row := int64(from); row < int64(to); row++ {
			for column := range w.columns {
				w.compute(row, column, func(source *[2]int64) { loop.Sink(l, &source[0]) })
				if row%7 != 6 || w.schedule.Kind == settings.Static { // or else the end of its chunk stands for the source
					loop.Source(l, &(&[2]int64{row, column})[0])
				}
			}
			runtime.Gosched()
		}
	}
	l.Finish()
}

func TestDoacrossAgreesWithASerialRun(t *testing.T) {
	teamtest.Run(t, func(t *testing.T, root *team.Thread) {
		for _, size := range teamtest.Sizes {
			random := rand.New(rand.NewPCG(uint64(size), 0))
			fronts := make([]wavefront, 3+60/size)
			for i := range fronts {
				w := &fronts[i]
				w.rows, w.columns, w.reach = random.Int64N(90), 1+random.Int64N(4), 1+random.Int64N(9)
				w.schedule = loop.Schedule{Kind: settings.Static + settings.ScheduleKind(i%3), Chunk: random.Uint64N(4), Nonmonotonic: true}
				w.cells = make([]uint64, w.rows*w.columns)
			}
			teamtest.Parallel(root, size, func(t *team.Thread) {
				for i := range fronts {
					fronts[i].run(t)
				}
			})
			for _, w := range fronts {
				got := slices.Clone(w.cells)
				for i := range w.rows * w.columns {
					w.compute(i/w.columns, i%w.columns, func(*[2]int64) {})
				}
				if !slices.Equal(got, w.cells) {
					t.Errorf("%d by %d on %d members, %+v: the result differs", w.rows, w.columns, size, w.schedule)
				}
			}
		}
	})
}
