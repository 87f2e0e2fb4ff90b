//go:build !direct || !linux

package profile

// StartTool offers no tool where there is no weft command to read its records.
func StartTool() uintptr { return 0 }
