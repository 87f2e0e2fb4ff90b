//go:build !direct

package event

// StartTool finds no tool in ordinary Go, which has no entry points to give it.
func StartTool() {}

func frameFinder() uintptr { return 0 }
