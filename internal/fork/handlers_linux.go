//go:build direct

package fork

import (
	"weft/internal/device"
	"weft/internal/lock"
	"weft/internal/sys"
	"weft/internal/team"
)

// Before runs on the thread that is about to fork. The runtime may not have started.
//
//weft:export weft_before_fork
func Before() {
	device.HoldHelpers()
	lock.HoldTables()
	sys.BeforeFork()
}

// After follows in the parent.
//
//weft:export weft_after_fork
func After() {
	sys.AfterFork()
	lock.ReleaseTables()
	device.ReleaseHelpers()
}

// InChild follows in the child.
//
//weft:export weft_in_forked_child
func InChild() {
	sys.InForkedChild()
	lock.InForkedChild()
	team.InForkedChild()
	device.ForgetHelpers()
}
