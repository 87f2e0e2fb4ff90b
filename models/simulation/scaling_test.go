//go:build simulated

// Package simulation runs the runtime's own code on a simulated machine of many cores. Run it by `make simulate`.
package simulation

import (
	"fmt"
	"runtime/debug"
	"testing"

	"weft/internal/settings"
	"weft/internal/team"
	"weft/internal/team/teamtest"
	"weft/models/simulation/machine"
)

var sizes = [...]int{8, 64, machine.MaxCores}

const (
	sockets        = 4
	warmUp, rounds = 2, 4
	fallingAsleep  = 100_000 // nanoseconds
)

// A kind says what is asked of a construct.
type kind int

const (
	balanced kind = iota // each thread has work of its own
	stealing             // many thieves may want one victim
	scanning             // sleepers and their wakers look at every member
	central              // it needs one counter, so it must fail what is asked of the others
)

// From 64 threads to 256, a logarithm grows by a third, its square by three quarters, and a linear cost fourfold.
// Thefts breed thefts, so any change in timing moves those figures by tens of percent.
var limits = [...]struct {
	growth  float64
	writers int
}{
	balanced: {1.75, 16},
	stealing: {3, 128},
	scanning: {4, 192},
	central:  {3, 192},
}

// A result is what one round of a construct costs.
type result struct {
	machine.Path
	machine.Crowds
}

func (r result) steps() int { return r.Transfers + r.Wakes }

func (r result) String() string {
	return fmt.Sprintf("%9d %9d %5d %7d %8d", r.Transfers, r.Crossings, r.Wakes, r.Writers.Cores, r.Fetchers.Cores)
}

// measure repeats a round. Only the primary thread takes the counts, so each round must end in a barrier or join.
func (r *result) measure(t *team.Thread, round func()) {
	var began machine.Path
	for i := range warmUp + rounds {
		if t.Num == 0 && i == warmUp {
			began = machine.Current.Path
			machine.ForgetCrowds()
		}
		if t.Num == 0 && settings.Global.Spin == 0 {
			machine.Spend(fallingAsleep)
		}
		if round(); t.Num == 0 {
			r.Crowds = machine.NextRound()
		}
	}
	if p := machine.Current.Path; t.Num == 0 {
		r.Path = machine.Path{
			Transfers: (p.Transfers - began.Transfers) / rounds,
			Crossings: (p.Crossings - began.Crossings) / rounds,
			Wakes:     (p.Wakes - began.Wakes) / rounds,
		}
	}
}

func (c construct) simulate(size int) (r result) {
	machine.Run(size, sockets, func() {
		teamtest.Root(func(root *team.Thread) {
			settings.Global.Spin = 0 // simulated spinning takes real time
			teamtest.Parallel(root, size, func(*team.Thread) {})
			if !c.asleep {
				settings.Global.Spin = settings.SpinAdaptive
			}
			if c.region {
				region := teamtest.NewRegion(c.body)
				r.measure(root, func() { region.Run(root, size) })
			} else {
				teamtest.Parallel(root, size, func(t *team.Thread) { r.measure(t, func() { c.body(t) }) })
			}
			root.Pause()
		})
	})
	return r
}

func TestCostsGrowLogarithmically(t *testing.T) {
	debug.SetGCPercent(-1)
	fmt.Printf("%-24s threads transfers crossings wakes writers fetchers\n", "simulated")
	for _, c := range constructs {
		t.Run(c.name, func(t *testing.T) {
			var results [len(sizes)]result
			for i, size := range sizes {
				results[i] = c.simulate(size)
				fmt.Printf("%-24s %7d %v\n", c.name, size, results[i])
			}
			middle, large, limit := results[1], results[2], limits[c.kind]
			if grows := float64(large.steps()) > limit.growth*float64(middle.steps()); grows != (c.kind == central) {
				t.Errorf("the critical path goes from %d steps to %d", middle.steps(), large.steps())
			}
			if crowded := large.Writers.Cores > limit.writers; crowded != (c.kind == central) {
				t.Errorf("%d threads write one line, the last in %s", large.Writers.Cores, large.Writers.Where)
			}
		})
	}
}
