package sys

import "sync/atomic"

// A Setup is something that the first thread to need it does, while the others wait. It is not a lock, because a child
// that is forked meanwhile must be able to start over.
type Setup struct {
	state atomic.Int64 // 0, the process in which it is under way, or complete
}

const complete = -1

// Begin reports true to the thread that must do it and then call End, and false once it is done.
func (s *Setup) Begin() bool { return s.BeginUnless(func() bool { return false }) }

// BeginUnless is Begin for a thread that may have to go ahead without waiting for the end.
func (s *Setup) BeginUnless(goAhead func() bool) bool {
	for state := s.state.Load(); state != complete && !goAhead(); state = s.state.Load() {
		if process := int64(ProcessID()); state == process {
			Yield()
		} else if s.state.CompareAndSwap(state, process) {
			return true
		}
	}
	return false
}

// End lets the others go on.
func (s *Setup) End() { s.state.Store(complete) }
