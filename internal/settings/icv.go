// Package settings holds the internal control variables (ICVs), and reads their initial values from the environment.
package settings

import (
	"math"

	"weft/internal/topology"
)

// Limits of the runtime.
const (
	MaxThreads      = 32768 // in one team
	MaxActiveLevels = 255
	MinStackSize    = 128 << 10 // smaller requests are raised to it
	MaxStackSize    = 1 << 40
	Unlimited       = math.MaxInt32 // the thread-limit-var that limits nothing
)

// A ScheduleKind is an omp_sched_t without its modifier.
type ScheduleKind uint8

// The kinds of schedule.
const (
	Static ScheduleKind = 1 + iota
	Dynamic
	Guided
	Auto
)

// A Schedule is the value of run-sched-var.
type Schedule struct {
	Chunk     int32 // 0 where none was given
	Kind      ScheduleKind
	Monotonic bool
}

// A ProcBind is an omp_proc_bind_t.
type ProcBind uint8

// The thread affinity policies.
const (
	BindFalse ProcBind = iota
	BindTrue
	BindPrimary
	BindClose
	BindSpread

	// BindLasting marks a proc_bind clause that also becomes bind-var inside its region, as libgomp has it.
	BindLasting ProcBind = 1 << 7
)

// An ICV is the set of ICVs that each task has its own copy of. Regions and tasks copy it, so it stays small.
type ICV struct {
	NumThreads      int32 // the first element of nthreads-var
	ThreadLimit     int32
	DefaultDevice   int32
	MaxActiveLevels uint8
	Dynamic         bool
	Schedule        Schedule
	Allocator       uintptr
}

// Values of Global.Spin, beside a time.
const (
	SpinAdaptive = -1
	SpinForever  = math.MaxInt64
)

// An Offload is a value of target-offload-var, numbered as __kmpc_get_target_offload returns it.
type Offload uint8

// The policies for offloading.
const (
	OffloadDisabled Offload = iota
	OffloadDefault
	OffloadMandatory
)

// NoDefaultDevice is the initial default-device-var where offloading is mandatory and no variable names a device.
// It tells the host by default, which is then an error, from the host by request.
const NoDefaultDevice = math.MinInt32

// A Library is one of the modes of KMP_LIBRARY, numbered as kmp_get_library returns it.
type Library uint8

// The modes.
const (
	Serial Library = 1 + iota
	Turnaround
	Throughput
)

// Values is what the settings come to.
type Values struct {
	Initial ICV // of each initial task

	// By nesting level, from the outermost region. Deeper levels inherit.
	NumThreads []int32
	Bind       []ProcBind // empty unless threads are bound

	CPUs             int32   // how many the process may use
	Procs            int32   // as many of those as its quota can keep busy
	StackSize        uintptr // of a worker
	Spin             int64   // nanoseconds that a waiting thread stays awake
	Cancellation     bool
	Unthrottled      bool // no task runs at once for the sake of memory or speed
	MaxTaskPriority  int32
	NumTeams         int32 // 0 if not set
	TeamsThreadLimit int32 // 0 if not set
	DisplayAffinity  bool
	AffinityFormat   string

	Machine     topology.Machine // its CPUs are those that the process may use
	Places      topology.Places  // not empty if threads are bound
	InTurn      bool             // the policy true deals out the places one by one, and does not spread
	TeamsBind   ProcBind         // the policy for the teams of a league
	KMPAffinity topology.KMPAffinity

	TargetOffload   Offload
	Tool, Debug     bool
	ToolLibraries   string // a zero byte follows it, unless it is empty
	ToolVerboseInit string // likewise: stdout, stderr or a file's name, and empty for disabled
	Library         Library

	display     verbosity
	kmpSettings bool
	warnings    bool
	allocator   recipe
	inputs      [variableCount]input
}

// Global has the ICVs of the whole program, once Load has returned.
var Global Values
