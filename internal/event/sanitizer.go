package event

import "weft/internal/sys"

// A Sanitizer is ThreadSanitizer's routines for the orderings that Archer misses.
type Sanitizer struct{ Releasing, Acquiring uintptr }

// ThreadSanitizer is zero unless the process has both a tool and ThreadSanitizer. It is settled along with On.
var ThreadSanitizer Sanitizer

// Present reports whether there is one.
func (s *Sanitizer) Present() bool { return s.Releasing != 0 && s.Acquiring != 0 }

// Release orders what the thread has done before what follows any later Acquire of the same address.
func (s *Sanitizer) Release(address uintptr) { s.call(s.Releasing, address) }

// Acquire is the other side.
func (s *Sanitizer) Acquire(address uintptr) { s.call(s.Acquiring, address) }

func (s *Sanitizer) call(fn, address uintptr) {
	if s.Present() {
		sys.Call(fn, address, 0, 0, 0)
	}
}
