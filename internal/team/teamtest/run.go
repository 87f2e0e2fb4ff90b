//go:build !direct

package teamtest

import (
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// Sizes are team sizes that give the tree one to four levels, with full and partial circles.
var Sizes = []int{1, 2, 3, 4, 5, 17, 70}

// patience is how long a test may take before it counts as hung.
const patience = 2 * time.Minute

// Run runs a test on a root thread twice: with waits that spin first, and with waits that sleep at once.
// Cancellation and task priorities are on. No worker outlives it.
func Run(t *testing.T, test func(t *testing.T, root *team.Thread)) {
	for _, policy := range []struct {
		name string
		spin int64
	}{{"adaptive", settings.SpinAdaptive}, {"passive", 0}} {
		t.Run(policy.name, func(t *testing.T) {
			watchdog := time.AfterFunc(patience, func() {
				debug.SetTraceback("all")
				panic(t.Name() + " hangs")
			})
			defer watchdog.Stop()
			Root(func(root *team.Thread) {
				g := &settings.Global
				g.Spin, g.Cancellation, g.MaxTaskPriority = policy.spin, true, 3
				test(t, root)
			})
			team.PauseOrphans()
			sys.AwaitWorkers()
			if left := team.KnownThreads(); left != 0 {
				t.Errorf("%d threads are left", left)
			}
		})
	}
}

// Until waits as a program does that polls a flag.
func Until(done func() bool) {
	for !done() {
		runtime.Gosched()
	}
}
