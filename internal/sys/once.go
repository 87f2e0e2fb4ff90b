package sys

import "sync/atomic"

// A Once keeps a warning about misuse from being repeated by a loop.
type Once struct {
	given atomic.Bool
}

// Warn prints the warning the first time only.
func (o *Once) Warn(parts ...string) {
	if !o.given.Swap(true) {
		Warn(parts...)
	}
}
