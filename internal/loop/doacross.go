package loop

import (
	"unsafe"

	"weft/internal/sys"
)

// A doacross loop numbers all the iterations of its nest in order, and deals its chunks to lanes in turn.
// One member at a time works in a lane, and posts there how far it has come. A sink waits for the lane of its chunk
// to pass it, so memory does not grow with the loop.
type doacross struct {
	pending    bool // the next loop is one
	exact      bool // no extent is one too large
	dimensions []Dimension
	storage    []Dimension
	inner      uint64 // iterations of the nest in each of the worksharing loop's
	lanes      []lane
	own        *lane
	ownIndex   uint64

	// The chunks of the last sinks in its own lane and in another, which those of the next most often are too.
	ownFrom, ownTo          uint64
	from, to, index, passed uint64
}

// A lane says that all of its iterations below some number have posted.
type lane = line

// A Dimension is one loop of a doacross nest.
type Dimension struct {
	First, Step int64
	Count       uint64
}

// lanesPerMember is how far a dynamic loop may run ahead of a slow chunk.
const lanesPerMember = 4

// Doacross makes the next loop a doacross nest of the given depth, and returns its dimensions for the caller to fill.
// Unless exact, either all counts are right or all are one too large, as clang's are.
func (m *Member) Doacross(depth int, exact bool) []Dimension {
	d := &m.doacross
	d.storage = sys.Grow(d.storage, depth)
	d.pending, d.exact, d.dimensions = true, exact, d.storage[:depth]
	return d.dimensions
}

// Depth is that of the current doacross nest.
func (m *Member) Depth() int { return len(m.doacross.dimensions) }

// WantsStart reports whether a loop that the compiler divides by itself must be passed to Start all the same.
func (m *Member) WantsStart() bool { return m.doacross.pending }

// shared is how many outer loops make up a worksharing loop of the given count, if each count is cut by excess.
func (d *doacross) shared(count, excess uint64) int {
	product := uint64(1)
	for i := range d.dimensions {
		if product *= d.dimensions[i].Count - excess; product == count {
			return i + 1
		}
	}
	return 0
}

func (m *Member) startDoacross(static bool) {
	d := &m.doacross
	d.pending = false
	if m.members == 1 {
		return
	}
	if !d.exact && d.dimensions[0].First == 0 && d.shared(m.count, 1) != 0 {
		for i := range d.dimensions {
			d.dimensions[i].Count--
		}
	}
	d.inner = 1
	for _, dimension := range d.dimensions[max(d.shared(m.count, 0), 1):] {
		d.inner *= dimension.Count
	}
	lanes := m.members
	if !static {
		lanes *= lanesPerMember
		m.sequenced = true
	}
	d.lanes = sys.SliceAt[lane](m.Share(uintptr(lanes)*unsafe.Sizeof(lane{}), nil), int(lanes))
	d.from, d.to, d.ownFrom, d.ownTo, d.own, d.ownIndex = 0, 0, 0, 0, nil, m.num
	if static {
		d.own = &d.lanes[m.num]
	}
}

func (m *Member) enterLane(chunk uint64) {
	d := &m.doacross
	lanes := uint64(len(d.lanes))
	d.ownIndex = chunk % lanes
	d.own = &d.lanes[d.ownIndex]
	if chunk >= lanes {
		_, to := m.bounds(chunk - lanes)
		m.await(&d.own.Uint64, to*d.inner, d.ownIndex)
	}
}

func (m *Member) leaveLane() {
	m.pass(m.to * m.doacross.inner)
	m.doacross.own = nil
}

func (m *Member) pass(iterations uint64) {
	sys.StoreRelease64(&m.doacross.own.Uint64, iterations) // pairs with the waits in Sink and enterLane
	m.ring(m.doacross.ownIndex)
}

// Finish ends a member's part in a loop. Iterations that never posted count as done.
func (m *Member) Finish() {
	d := &m.doacross
	if d.own != nil {
		m.pass(m.count * d.inner)
	}
	d.own, d.pending, m.ordered = nil, false, false
}

// number is an iteration's place in the nest. It reports false if there is no such iteration.
func number[T Integer](d *doacross, vector *T) (n uint64, exists bool) {
	for i, value := range unsafe.Slice(vector, len(d.dimensions)) {
		dimension := &d.dimensions[i]
		index := int64(value) - dimension.First
		if dimension.Step != 1 {
			if index%dimension.Step != 0 {
				return 0, false
			}
			index /= dimension.Step
		}
		if uint64(index) >= dimension.Count {
			return 0, false
		}
		n = n*dimension.Count + uint64(index)
	}
	return n, true
}

// Source is ordered depend(source), in the iteration that vector gives.
func Source[T Integer](m *Member, vector *T) {
	d := &m.doacross
	if d.own == nil {
		return
	}
	n, exists := number(d, vector)
	if !exists {
		return
	}
	m.pass(n + 1)
	if m.sequenced && n+1 == m.to*d.inner {
		m.from, d.own = m.to, nil // the lane's next chunk may start now
	}
}

// Sink is ordered depend(sink: vector).
func Sink[T Integer](m *Member, vector *T) {
	d := &m.doacross
	if m.members == 1 {
		return
	}
	n, exists := number(d, vector)
	if !exists {
		return
	}
	if n-d.from >= d.to-d.from {
		if n-d.ownFrom < d.ownTo-d.ownFrom {
			return
		}
		chunk := m.chunkOf(n / d.inner)
		from, to := m.bounds(chunk)
		index := chunk % uint64(len(d.lanes))
		if index == d.ownIndex {
			d.ownFrom, d.ownTo = from*d.inner, to*d.inner
			return
		}
		d.from, d.to, d.index, d.passed = from*d.inner, to*d.inner, index, 0
	}
	if n >= d.passed {
		passed := &d.lanes[d.index].Uint64
		m.await(passed, n+1, d.index)
		d.passed = passed.Load()
	}
}
