//go:build simulated

package simulation

import (
	_ "unsafe"

	"weft/models/simulation/machine"
)

// The protocols' packages are compiled as if for the race detector, so they report every plain access.
// The detector is not linked, and these take its place.

//go:linkname read runtime.raceread
func read(address uintptr) { machine.Access(address, 1, false) }

//go:linkname write runtime.racewrite
func write(address uintptr) { machine.Access(address, 1, true) }

//go:linkname readRange runtime.racereadrange
func readRange(address, size uintptr) { machine.Access(address, size, false) }

//go:linkname writeRange runtime.racewriterange
func writeRange(address, size uintptr) { machine.Access(address, size, true) }

//go:linkname enter runtime.racefuncenter
func enter(uintptr) {}

//go:linkname exit runtime.racefuncexit
func exit() {}
