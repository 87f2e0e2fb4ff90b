package alloc

import (
	"weft/internal/addresses"
	"weft/internal/lock"
	"weft/internal/sys"
)

// gfortran's allocatable variables may come from malloc or from an allocator, and it keeps no record of which.
// A header cannot tell, since the bytes before malloc's block may be unreadable.
var marks [16]struct {
	lock   lock.Lock
	blocks addresses.Map[struct{}]
	_      sys.Pad
}

// marksOf spreads addresses by their megabyte, which keeps the arenas of different threads mostly apart.
func marksOf(address uintptr) int { return int((address>>20 ^ address>>26) % uintptr(len(marks))) }

// Mark notes that a block came from an allocator.
func Mark(address uintptr) {
	if address != 0 {
		m := &marks[marksOf(address)]
		m.lock.Acquire(nil)
		m.blocks.Add(address)
		m.lock.Release()
	}
}

// Unmark reports whether a block was marked, and forgets it.
func Unmark(address uintptr) bool {
	m := &marks[marksOf(address)]
	m.lock.Acquire(nil)
	marked := m.blocks.Remove(address)
	m.lock.Release()
	return marked
}

// AfterFork frees the locks in a forked child.
func AfterFork() {
	for i := range marks {
		marks[i].lock.Init()
	}
}
