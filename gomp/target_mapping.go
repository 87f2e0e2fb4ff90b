package gomp

import (
	"unsafe"

	"weft/internal/device"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A mapping is the list items of a target construct. The region receives the array of their addresses.
type mapping struct {
	addresses, sizes []uintptr
	kinds            []uint16 // the low byte is the kind, and the high one the logarithm of the alignment
}

// The kinds that matter on the host.
const (
	mapFirstprivate = 0x0c
	mapAttach       = 0x50 // after a firstprivate item: a Fortran descriptor points at that item
)

// newRegion makes the target task, with a copy of the addresses and then of each firstprivate item.
func (m *mapping) newRegion(t *team.Thread, fn uintptr, threadLimit int32) *task.Task {
	size, alignment := m.layOut(func(int, uintptr) {})
	k, block := device.NewRegion(t, fn, threadLimit, size, alignment)
	m.layOut(func(i int, offset uintptr) { m.makePrivate(i, block+offset) })
	copy(sys.SliceAt[uintptr](block, len(m.addresses)), m.addresses)
	return k
}

// layOut gives each firstprivate item its offset, and returns what the whole block needs.
func (m *mapping) layOut(place func(i int, offset uintptr)) (size, alignment uintptr) {
	alignment = unsafe.Sizeof(size)
	size = uintptr(len(m.addresses)) * alignment
	for i, kind := range m.kinds {
		if uint8(kind) == mapFirstprivate && m.addresses[i] != 0 { // an absent optional argument has no address
			own := uintptr(1) << (kind >> 8)
			size, alignment = sys.AlignUp(size, own), max(alignment, own)
			place(i, size)
			size += m.sizes[i]
		}
	}
	return size, alignment
}

// makePrivate changes the caller's array, as gcc expects: an attachment reaches its descriptor's copy through it.
func (m *mapping) makePrivate(i int, private uintptr) {
	copy(sys.SliceAt[byte](private, int(m.sizes[i])), sys.SliceAt[byte](m.addresses[i], int(m.sizes[i])))
	m.addresses[i] = private
	if i+1 < len(m.kinds) && uint8(m.kinds[i+1]) == mapAttach {
		descriptor := *sys.At[uintptr](m.addresses[i+1])
		*sys.At[uintptr](descriptor + m.sizes[i+1]*unsafe.Sizeof(private)) = private
	}
}
