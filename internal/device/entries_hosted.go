//go:build !direct

package device

import (
	"weft/internal/sys"
	"weft/internal/team"
)

// actEntry is the address of Act. Hosted code cannot ask which thread it is on, so each call gets a state of its own.
func actEntry() uintptr {
	return sys.Callback(func(args ...uintptr) uintptr {
		Act(team.NewRoot(), args[0])
		return 0
	})
}
