//go:build !direct || !linux

package sys

// Forking is false where no fork is watched.
func Forking() bool { return false }
