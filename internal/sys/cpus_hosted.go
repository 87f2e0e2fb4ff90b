//go:build !direct

package sys

// CPUsAtLoad is empty, since hosted code is not loaded.
func CPUsAtLoad() *CPUMask { return new(CPUMask) }

// OtherRuntimeLoaded is false of a Go program.
func OtherRuntimeLoaded() bool { return false }
