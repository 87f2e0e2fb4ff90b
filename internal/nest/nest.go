// Package nest numbers the iterations of collapsed loops, whose bounds may depend on an outer loop's variable.
package nest

import (
	"weft/internal/loop"
	"weft/internal/sys"
)

// A Type is an integer type: twice the logarithm of its size in bytes, plus one if it is signed.
type Type int32

// convert is C's conversion to the type, extended again to 64 bits.
func (t Type) convert(n uint64) uint64 {
	unused := 64 - uint(8)<<(t>>1&3)
	if t&1 != 0 {
		return uint64(int64(n<<unused) >> unused)
	}
	return n << unused >> unused
}

// rank orders the type's values as unsigned numbers.
func (t Type) rank(n uint64) uint64 { return t.convert(n) + uint64(t&1)<<63 }

// A Comparison is a loop's test of its variable against its limit.
type Comparison int32

// The comparisons.
const (
	LessOrEqual Comparison = iota
	GreaterOrEqual
	NotEqual
	Less
	Greater
)

// A Loop runs from First + FirstFactor*v to Limit + LimitFactor*v, where v is the variable of the loop at index Outer.
// Its layout is libomp's bounds_info_t.
type Loop struct {
	BoundsType, VariableType Type
	Comparison               Comparison
	Outer                    int32
	First, FirstFactor       uint64
	Limit, LimitFactor       uint64
	Step                     uint64 // signed, and as wide as the bounds
	Trips                    uint64 // set by Measure
}

func (l *Loop) step() int64 { return int64((l.BoundsType | 1).convert(l.Step)) }

func (l *Loop) dependent() bool { return l.BoundsType.convert(l.FirstFactor|l.LimitFactor) != 0 }

// span gives the loop's first value and number of trips, for a value of the outer variable.
func (l *Loop) span(outer uint64) (first, trips uint64) {
	first = l.VariableType.convert(l.First + l.FirstFactor*outer)
	low, high, stride := l.BoundsType.rank(first), l.BoundsType.rank(l.Limit+l.LimitFactor*outer), uint64(l.step())
	if l.step() < 0 {
		low, high, stride = high, low, -stride
	}
	switch {
	case stride == 0:
		sys.Fatal("a loop's step is zero")
	case l.Comparison < NotEqual && low <= high:
		trips = (high-low)/stride + 1
	case low < high:
		trips = (high-low-1)/stride + 1
	}
	return first, trips
}

func (l *Loop) value(first, trip uint64) uint64 {
	return l.VariableType.convert(first + trip*uint64(l.step()))
}

// A Nest is loops from the outermost inward.
type Nest []Loop

// Close rewrites each test as <= or >=, which compiled code relies on.
func (n Nest) Close() {
	for i := range n {
		switch l := &n[i]; {
		case l.Comparison < NotEqual:
		case l.step() > 0:
			l.Comparison, l.Limit = LessOrEqual, l.BoundsType.convert(l.Limit-1)
		default:
			l.Comparison, l.Limit = GreaterOrEqual, l.BoundsType.convert(l.Limit+1)
		}
	}
}

// Measure sets the Trips of a rectangular nest, and returns their product.
func (n Nest) Measure() uint64 {
	total := uint64(1)
	for i := range n {
		_, n[i].Trips = n[i].span(0)
		total *= n[i].Trips
	}
	return total
}

// Variables gives the loops' variables at one iteration of a rectangular nest that has been measured.
func (n Nest) Variables(iteration uint64, variables []uint64) {
	for i := len(n) - 1; i >= 0; i-- {
		l := &n[i]
		variables[i] = l.value(l.First, iteration%l.Trips)
		iteration /= l.Trips
	}
}

// A walk goes through a nest of any shape. The variables of the loops around it are the Limit fields of at.
type walk struct{ loops, at Nest }

func (w walk) span(level int) (first, trips uint64) {
	l := &w.loops[level]
	if l.dependent() {
		return l.span(w.at[l.Outer].Limit)
	}
	return l.span(0)
}

// uniform reports whether each trip of a loop holds as many iterations as the next.
func (w walk) uniform(level int) bool {
	for i := level + 1; i < len(w.loops); i++ {
		if l := &w.loops[i]; l.dependent() && int(l.Outer) == level {
			return false
		}
	}
	return true
}

// count is the number of iterations of the loops from level inward.
func (w walk) count(level int) (total uint64) {
	if level == len(w.loops) {
		return 1
	}
	first, trips := w.span(level)
	if trips != 0 && w.uniform(level) {
		return trips * w.count(level+1)
	}
	for trip := range trips {
		w.at[level].Limit = w.loops[level].value(first, trip)
		total += w.count(level + 1)
	}
	return total
}

// seek moves to an iteration that exists.
func (w walk) seek(iteration uint64) {
	for level := range w.loops {
		l := &w.loops[level]
		first, _ := w.span(level)
		if w.uniform(level) {
			each := w.count(level + 1)
			w.at[level].Limit, iteration = l.value(first, iteration/each), iteration%each
			continue
		}
		for trip := uint64(0); ; trip++ {
			w.at[level].Limit = l.value(first, trip)
			inside := w.count(level + 1)
			if iteration < inside {
				break
			}
			iteration -= inside
		}
	}
}

// Share gives one of several threads an even, unbroken part of the iterations. In chunk, which has the nest's length,
// First becomes the variables at the part's first iteration and Limit those at its last. It reports whether the part
// has any iteration, and whether it has the nest's last.
func (n Nest) Share(thread, threads uint64, chunk Nest) (some, last bool) {
	copy(chunk, n)
	chunk.Close()
	w := walk{n, chunk}
	total := w.count(0)
	begin, end := loop.Block(total, thread, threads)
	if begin == end {
		return false, false
	}
	w.seek(begin)
	for i := range chunk {
		chunk[i].First, chunk[i].FirstFactor, chunk[i].LimitFactor = chunk[i].Limit, 0, 0
	}
	w.seek(end - 1)
	return true, end == total
}
