package wait

import (
	"sync/atomic"

	"weft/internal/sys"
)

// Members from this number on hold back, by so many pauses for each level of the tree (simulation: single).
const firstStaggered, staggerPauses = 8, 8

// Behind reports whether a word is below a value to which any member of a team may raise it, and only one needs to.
// A large team leaves a barrier all at once, so its higher numbers first give the lower ones time for that.
func Behind(word *atomic.Uint64, value uint64, member int) bool {
	return word.Load() < value && (member < firstStaggered || staysBehind(word, value, member))
}

//go:noinline
func staysBehind(word *atomic.Uint64, value uint64, member int) bool {
	for ; member >= firstStaggered; member /= 4 {
		for range staggerPauses {
			sys.Pause()
		}
		if word.Load() >= value {
			return false
		}
	}
	return true
}
