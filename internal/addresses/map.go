// Package addresses is a hash table whose keys are addresses, since direct code has no map.
package addresses

import (
	"math/bits"

	"weft/internal/sys"
)

// A Map gives a V to addresses other than 0. The zero value is empty. It probes linearly, and is at most half full.
type Map[V any] struct {
	slots []slot[V] // a power of two of them
	count int
}

type slot[V any] struct {
	key   uintptr
	value V
}

const fewestSlots = 16

// home is where a key's probing starts, before it is reduced to the number of slots.
func home(key uintptr) int { return int(bits.RotateLeft64(uint64(key)*sys.Golden, 32)) }

// probe finds the key's slot, or the empty one that it would take.
func (m *Map[V]) probe(key uintptr) int {
	for i := home(key); ; i++ {
		i &= len(m.slots) - 1
		if held := m.slots[i].key; held == key || held == 0 {
			return i
		}
	}
}

// Find is the key's value until the map next changes, or nil.
func (m *Map[V]) Find(key uintptr) *V {
	if m.count != 0 {
		if s := &m.slots[m.probe(key)]; s.key != 0 {
			return &s.value
		}
	}
	return nil
}

// Add is Find that gives an absent key the zero value.
func (m *Map[V]) Add(key uintptr) *V {
	if old := m.slots; 2*m.count >= len(old) {
		m.slots = sys.NewSlice[slot[V]](max(fewestSlots, 2*len(old)))
		for _, s := range old {
			if s.key != 0 {
				m.slots[m.probe(s.key)] = s
			}
		}
		sys.FreeSlice(old)
	}
	s := &m.slots[m.probe(key)]
	if s.key == 0 {
		s.key = key
		m.count++
	}
	return &s.value
}

// Remove reports whether the key was there.
func (m *Map[V]) Remove(key uintptr) bool {
	if m.Find(key) == nil {
		return false
	}
	// Each later key of the run moves into the gap, unless that would put it before its home.
	gap, mask := m.probe(key), len(m.slots)-1
	for i := (gap + 1) & mask; m.slots[i].key != 0; i = (i + 1) & mask {
		if (i-home(m.slots[i].key))&mask >= (i-gap)&mask {
			m.slots[gap], gap = m.slots[i], i
		}
	}
	m.slots[gap] = slot[V]{}
	m.count--
	return true
}

// Free empties the map.
func (m *Map[V]) Free() {
	sys.FreeSlice(m.slots)
	*m = Map[V]{}
}
