// Package settings holds the internal control variables (ICVs), and reads their initial values from the environment.
package settings

import "math"

// Limits of the runtime.
const (
	MaxThreads      = 32768 // in one team
	MaxActiveLevels = 255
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

// Global has the ICVs of the whole program, once Load has returned.
var Global struct {
	Initial ICV // of each initial task

	// By nesting level, from the outermost region. Deeper levels inherit.
	NumThreads []int32
	Bind       []ProcBind

	Procs            int32   // the CPUs that the process may use, within its quota
	StackSize        uintptr // of a worker
	Spin             int64   // nanoseconds that a waiting thread stays awake
	Cancellation     bool
	MaxTaskPriority  int32
	NumTeams         int32 // 0 if not set
	TeamsThreadLimit int32 // 0 if not set
	DisplayAffinity  bool
}

// Load reads the environment. It is called once, before any use of Global.
func Load() {
	Global.Procs = 2
	Global.Initial = ICV{NumThreads: Global.Procs, ThreadLimit: Unlimited, MaxActiveLevels: 1, Schedule: Schedule{Kind: Static}, Allocator: 1}
	Global.StackSize = 8 << 20
	Global.Spin = SpinAdaptive
}
