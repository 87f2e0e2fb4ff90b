package alloc

import (
	"weft/internal/addresses"
	"weft/internal/lock"
	"weft/internal/sys"
)

// gfortran's allocatable variables may come from malloc or from an allocator, and it keeps no record of which.
// A header cannot tell, since the bytes before malloc's block may be unreadable.
var marks [16]struct {
	addresses.Map[struct{}]
	_ sys.Pad
}

// marksOf spreads addresses by their megabyte, which keeps the arenas of different threads mostly apart.
func marksOf(address uintptr) *addresses.Map[struct{}] {
	return &marks[(address>>20^address>>26)%uintptr(len(marks))].Map
}

// Mark notes that a block came from an allocator.
func Mark(address uintptr) {
	if address != 0 {
		m := marksOf(address)
		lock.Of(m).Acquire(nil)
		m.Add(address)
		lock.Of(m).Release()
	}
}

// Unmark reports whether a block was marked, and forgets it.
func Unmark(address uintptr) bool {
	m := marksOf(address)
	lock.Of(m).Acquire(nil)
	marked := m.Remove(address)
	lock.Of(m).Release()
	return marked
}
