package ftn

import (
	"math"
	"unsafe"

	"weft/internal/affinity"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// The routines here take the calling thread so that the settings have been read, even where they do not use it.

// DisplayEnv prints the initial values of the settings.
//
//weft:export omp_display_env
func DisplayEnv(_ *team.Thread, verbose int32) { settings.Display(verbose != 0) }

// SetDefaults applies NAME=value pairs as if the environment had held them.
//
//weft:export kmp_set_defaults kmpc_set_defaults
func SetDefaults(t *team.Thread, pairs *byte) { setDefaults(t, sys.String(pairs)) }

// SetDefaultsFortran is SetDefaults for a Fortran string.
//
//weft:export kmp_set_defaults_
func SetDefaultsFortran(t *team.Thread, pairs *byte, length int32) {
	setDefaults(t, unsafe.String(pairs, length))
}

func setDefaults(t *team.Thread, pairs string) {
	settings.SetDefaults(pairs, t.OwnICV(), affinity.InUse())
}

// GetBlocktime is the milliseconds that a waiting thread stays awake.
//
//weft:export kmp_get_blocktime
func GetBlocktime(_ *team.Thread) int32 { return settings.BlockTime() }

// SetBlocktime sets that time for all threads.
//
//weft:export kmp_set_blocktime kmpc_set_blocktime
func SetBlocktime(_ *team.Thread, milliseconds int32) { settings.SetBlockTime(milliseconds) }

// GetLibrary is the mode of KMP_LIBRARY.
//
//weft:export kmp_get_library
func GetLibrary(_ *team.Thread) int32 { return int32(settings.Global.Library) }

// SetLibrary sets that mode.
//
//weft:export kmp_set_library kmpc_set_library
func SetLibrary(t *team.Thread, mode int32) {
	if mode < int32(settings.Serial) || mode > int32(settings.Throughput) {
		settings.Warn("ignoring kmp_set_library: expected 1 (serial), 2 (turnaround) or 3 (throughput)")
		return
	}
	settings.Global.SetLibrary(settings.Library(mode), t.OwnICV())
}

// SetLibrarySerial makes the calling task's teams one thread.
//
//weft:export kmp_set_library_serial
func SetLibrarySerial(t *team.Thread) { SetLibrary(t, int32(settings.Serial)) }

// SetLibraryTurnaround keeps waiting threads awake.
//
//weft:export kmp_set_library_turnaround
func SetLibraryTurnaround(t *team.Thread) { SetLibrary(t, int32(settings.Turnaround)) }

// SetLibraryThroughput returns to the default mode.
//
//weft:export kmp_set_library_throughput
func SetLibraryThroughput(t *team.Thread) { SetLibrary(t, int32(settings.Throughput)) }

// GetStacksizeS is the bytes of a new worker's stack.
//
//weft:export kmp_get_stacksize_s
func GetStacksizeS(_ *team.Thread) uintptr { return settings.Global.StackSize }

// GetStacksize is as much of GetStacksizeS as an int holds.
//
//weft:export kmp_get_stacksize
func GetStacksize(t *team.Thread) int32 { return int32(min(GetStacksizeS(t), math.MaxInt32)) }

// SetStacksizeS sets the stack of workers that have yet to start.
//
//weft:export kmp_set_stacksize_s kmpc_set_stacksize_s
func SetStacksizeS(_ *team.Thread, size uintptr) {
	if !settings.SetStackSize(uint64(size)) {
		settings.Warn("ignoring kmp_set_stacksize: expected a size from 1 byte to 1T")
	}
}

// SetStacksize is SetStacksizeS for an int.
//
//weft:export kmp_set_stacksize kmpc_set_stacksize
func SetStacksize(t *team.Thread, size int32) { SetStacksizeS(t, uintptr(size)) }

// SetWarningsOn turns on the warnings that KMP_WARNINGS governs.
//
//weft:export kmp_set_warnings_on
func SetWarningsOn() { settings.SetWarnings(true) }

// SetWarningsOff turns them off. It does not read the settings, so a program can silence the warnings about those.
//
//weft:export kmp_set_warnings_off
func SetWarningsOff() { settings.SetWarnings(false) }
