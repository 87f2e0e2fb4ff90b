package device

import (
	"math/bits"
	"slices"
	"unsafe"

	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A Transfer is a copy or a fill in the host's memory. It covers a rectangle, which may have only one dimension.
type Transfer struct {
	action
	To, From    Corner
	ElementSize uintptr
	Volume      []uintptr
	Fills       bool // with Value, and From is unused
	Value       byte
}

// Start carries out a transfer, or reports that it is impossible. With dependences it only generates a task for that.
//
// gcc and clang lay out depend objects differently, and nothing tells whose the caller's are. So they are not read:
// the task depends on all memory, which orders it as any of them could.
func (x *Transfer) Start(t *team.Thread, dependent bool) bool {
	switch {
	case x.ElementSize == 0 || slices.Contains(x.Volume, 0):
		if !dependent {
			return true
		}
		t.Tasks.AwaitDependences(task.Dependences{Count: 1, At: allMemory}, true)
	case !x.To.holds(x.ElementSize, x.Volume) || !x.Fills && !x.From.holds(x.ElementSize, x.Volume):
		return false
	case dependent:
		t.Tasks.StartAfter(x.newTask(t), task.Dependences{Count: 1, At: allMemory})
	default:
		x.run()
	}
	return true
}

func allMemory(int) task.Dependence { return task.Dependence{Kind: task.AllMemory} }

// newTask keeps a copy of x and of its arrays, which the caller may change at once.
func (x *Transfer) newTask(t *team.Thread) *task.Task {
	const arrays, word = 5, unsafe.Sizeof(uintptr(0))
	words := arrays * len(x.Volume)
	k := t.Tasks.New(actEntry(), 0, unsafe.Sizeof(*x)+uintptr(words)*word, 0)
	room := sys.SliceAt[uintptr](k.Data+unsafe.Sizeof(*x), words)
	keep := func(i int, array []uintptr) []uintptr {
		kept := room[i*len(x.Volume):]
		return kept[:copy(kept, array)]
	}
	*sys.At[Transfer](k.Data) = Transfer{
		runTransfer,
		Corner{x.To.Array, keep(0, x.To.Offsets), keep(1, x.To.Dimensions)},
		Corner{x.From.Array, keep(2, x.From.Offsets), keep(3, x.From.Dimensions)},
		x.ElementSize, keep(4, x.Volume), x.Fills, x.Value,
	}
	return k
}

func runTransfer(_ *team.Thread, data uintptr) { sys.At[Transfer](data).run() }

func (x *Transfer) run() {
	if x.Fills {
		fill(x.To.Array, x.Value, x.Volume[0])
	} else {
		copyRectangle(x.To, x.From, x.ElementSize, x.Volume)
	}
}

func fill(to uintptr, value byte, size uintptr) {
	// Doubling stops at a block that stays in the cache.
	const block = 4096
	bytes := sys.SliceAt[byte](to, int(size))
	for done := copy(bytes, []byte{value}); done < len(bytes); {
		done += copy(bytes[done:], bytes[:min(done, block)])
	}
}

// MaxDimensions is the most that a rectangular copy on the host may have.
const MaxDimensions = 64

// A Corner is where a rectangle begins within an array. The last dimension is contiguous.
type Corner struct {
	Array               uintptr
	Offsets, Dimensions []uintptr // in elements
}

// enter steps into the outermost dimension. It returns the corner within the rectangle's first slice, and the bytes
// from one slice to the next.
func (c Corner) enter(elementSize uintptr) (inner Corner, stride uintptr) {
	stride = elementSize
	for _, dimension := range c.Dimensions[1:] {
		stride *= dimension
	}
	return Corner{c.Array + c.Offsets[0]*stride, c.Offsets[1:], c.Dimensions[1:]}, stride
}

// holds reports whether a rectangle of the given volume lies within the address space.
func (c Corner) holds(elementSize uintptr, volume []uintptr) bool {
	end, stride := uint(c.Array), uint(elementSize)
	for i := len(volume) - 1; i >= 0; i-- {
		elements, tooMany := bits.Add(uint(c.Offsets[i]), uint(volume[i]), 0)
		tooLong, bytes := bits.Mul(elements, stride)
		var tooFar, tooWide uint
		end, tooFar = bits.Add(end, bytes, 0)
		if i > 0 {
			tooWide, stride = bits.Mul(stride, uint(c.Dimensions[i]))
		}
		if tooMany|tooLong|tooFar|tooWide != 0 || int(bytes) < 0 {
			return false
		}
	}
	return c.Array != 0
}

func copyRectangle(to, from Corner, elementSize uintptr, volume []uintptr) {
	to, toStride := to.enter(elementSize)
	from, fromStride := from.enter(elementSize)
	if len(volume) == 1 {
		size := int(volume[0] * elementSize)
		copy(sys.SliceAt[byte](to.Array, size), sys.SliceAt[byte](from.Array, size))
		return
	}
	for range volume[0] {
		copyRectangle(to, from, elementSize, volume[1:])
		to.Array += toStride
		from.Array += fromStride
	}
}
