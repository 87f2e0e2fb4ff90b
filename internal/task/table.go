package task

import (
	"math/bits"

	"weft/internal/sys"
)

// A table maps addresses to their last stage, by open addressing. It forgets finished stages when it fills up,
// so its size follows the tasks that are outstanding, not all that there have been.
type table struct {
	entries []entry // a power of two of them, or none
	used    int
}

type entry struct {
	address uintptr // 0 in a free entry
	stage   *stage
	serial  uint64 // of the latest task to name the address
	wanted  Kind   // by that task
}

const smallestTable = 16

// finished reports whether every task that named the address is complete.
func (e *entry) finished() bool { return e.stage == nil || e.stage.members.Load() == 1 }

// slot is the entry for an address, or the free one where it belongs.
func (t *table) slot(address uintptr) *entry {
	mask := uint64(len(t.entries) - 1)
	for i := uint64(address) * sys.Golden >> bits.LeadingZeros64(mask); ; i = (i + 1) & mask {
		if e := &t.entries[i]; e.address == address || e.address == 0 {
			return e
		}
	}
}

func (t *table) find(address uintptr) *entry {
	if t.used == 0 {
		return nil
	}
	if e := t.slot(address); e.address != 0 {
		return e
	}
	return nil
}

// enter finds or adds an entry, for which reserve has made room.
func (t *table) enter(address uintptr) *entry {
	e := t.slot(address)
	if e.address == 0 {
		e.address = address
		t.used++
	}
	return e
}

// reserve makes room for n more entries.
func (t *table) reserve(n int, stages *freeList) {
	if 2*(t.used+n) <= len(t.entries) {
		return
	}
	for i := range t.entries {
		if e := &t.entries[i]; !e.finished() {
			n++
		} else if e.stage != nil {
			stages.give(&e.stage.spare)
			e.stage = nil
		}
	}
	t.rebuild(n)
}

// keepOnly drops every entry but one, and passes their stages to drop.
func (t *table) keepOnly(address uintptr, drop func(*stage)) {
	for i := range t.entries {
		if e := &t.entries[i]; e.address != address && e.stage != nil {
			drop(e.stage)
			e.stage = nil
		}
	}
	t.rebuild(1)
}

// rebuild moves the entries that have a stage to a table that n of them fill to a quarter.
func (t *table) rebuild(n int) {
	old := t.entries
	t.entries, t.used = sys.NewSlice[entry](max(smallestTable, 1<<bits.Len(uint(4*n-1)))), 0
	for i := range old {
		if e := &old[i]; e.stage != nil {
			t.enter(e.address).stage = e.stage
		}
	}
	sys.FreeSlice(old)
}
