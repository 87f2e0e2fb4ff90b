package nest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const int8Type, uint32Type, int32Type, uint64Type, int64Type Type = 1, 4, 5, 6, 7

// run lists the iterations as the loops themselves would run them.
func run(n Nest, outer []uint64) (points [][]uint64) {
	if len(outer) == len(n) {
		return [][]uint64{slices.Clone(outer)}
	}
	l, v := n[len(outer)], int64(0)
	if len(outer) > 0 {
		v = int64(outer[l.Outer])
	}
	limit := int64(l.Limit) + int64(l.LimitFactor)*v
	for i := int64(l.First) + int64(l.FirstFactor)*v; []bool{i <= limit, i >= limit, i != limit, i < limit, i > limit}[l.Comparison]; i += int64(l.Step) {
		points = append(points, run(n, append(outer, uint64(i)))...)
	}
	return points
}

func randomNest(random *rand.Rand, factors int64) Nest {
	within := func(n int64) uint64 { return uint64(random.Int64N(2*n+1) - n) }
	n := make(Nest, 1+random.IntN(4))
	for i := range n {
		l := Loop{BoundsType: int32Type + 2*Type(random.IntN(2)), VariableType: int32Type, First: within(4) - 2, Limit: within(4) + 2,
			Step: 1 + random.Uint64N(3), Comparison: Less * Comparison(random.IntN(2))}
		if random.IntN(2) == 0 {
			l.First, l.Limit, l.Step, l.Comparison = l.Limit, l.First, -l.Step, l.Comparison+1
		}
		if i > 0 {
			l.Outer, l.FirstFactor, l.LimitFactor = random.Int32N(int32(i)), within(factors), within(factors)
		}
		n[i] = l
	}
	return n
}

func TestSharesTileTheNest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		n, threads := randomNest(random, 1), 1+random.Uint64N(9)
		points := run(n, nil)
		fair := len(points) / int(threads)
		for thread := range threads {
			chunk := make(Nest, len(n))
			some, last := n.Share(thread, threads, chunk)
			var first, final []uint64
			for _, l := range chunk {
				first, final = append(first, l.First), append(final, l.Limit)
			}
			size := 1 + slices.IndexFunc(points, func(p []uint64) bool { return slices.Equal(p, final) })
			if some != (len(points) > 0) || some && (!slices.Equal(first, points[0]) || size < max(fair, 1) || size > fair+1 || last != (size == len(points))) {
				t.Fatalf("%+v: thread %d of %d has %v to %v (%v, %v) with %v left", n, thread, threads, first, final, some, last, points)
			}
			points = points[size:]
		}
		if len(points) > 0 {
			t.Fatalf("%+v: nobody runs %v", n, points)
		}
	}
}

func TestRectangles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		n := randomNest(random, 0)
		points, total := run(n, nil), n.Measure()
		n.Close()
		if total != uint64(len(points)) || n.Measure() != total {
			t.Fatalf("%+v has %d iterations, not %d", n, len(points), total)
		}
		for i, want := range points {
			got := make([]uint64, len(n))
			if n.Variables(uint64(i), got); !slices.Equal(got, want) {
				t.Fatalf("%+v: iteration %d is %v, not %v", n, i, got, want)
			}
		}
	}
}

func TestEdgesOfTypes(t *testing.T) {
	const junk, minusOne = 0xabcd << 32, math.MaxUint64
	for _, l := range []Loop{
		{BoundsType: uint32Type, VariableType: uint32Type, Comparison: Less, Step: 1, Trips: 0},
		{BoundsType: uint32Type, VariableType: uint32Type, Comparison: NotEqual, First: junk | math.MaxUint32, Limit: junk, Step: math.MaxUint32, Trips: math.MaxUint32},
		{BoundsType: uint64Type, VariableType: uint64Type, Comparison: Greater, First: minusOne, Step: minusOne, Trips: math.MaxUint64},
		{BoundsType: int64Type, VariableType: int64Type, Comparison: Less, First: 1 << 63, Limit: math.MaxInt64, Step: 1 << 62, Trips: 4},
		{BoundsType: int32Type, VariableType: int8Type, Comparison: LessOrEqual, First: 0x80, Limit: 126, Step: 1, Trips: 255},
	} {
		if got := (Nest{l}).Measure(); got != l.Trips {
			t.Errorf("%+v has %d trips", l, got)
		}
	}
}
