package settings

// A variable is an environment variable that the runtime reads.
type variable struct {
	name    string
	value   func(*Values) value
	unset   string // the default, in words
	meaning string
}

const variableCount = 36

// variables drives parsing, display and the reference in docs/environment.md.
// They are applied in this order, so where two set the same thing, the later one wins.
var variables = [variableCount]variable{
	{"KMP_WARNINGS", func(v *Values) value { return (*flag)(&v.warnings) },
		"true", "Whether to warn of settings that are ignored."},
	{"KMP_SETTINGS", func(v *Values) value { return (*flag)(&v.kmpSettings) },
		"false", "True is the same as `OMP_DISPLAY_ENV=verbose`."},
	{"OMP_DISPLAY_ENV", func(v *Values) value { return &v.display },
		"false", "Prints the settings on standard error at first use. `verbose` adds the `KMP_` and `GOMP_` ones."},

	{"KMP_LIBRARY", func(v *Values) value { return (*library)(v) },
		"throughput", "`serial` makes the default team one thread, and `turnaround` never lets waiting threads sleep."},
	{"OMP_NUM_THREADS", func(v *Values) value { return (*teamSizes)(v) },
		"the available CPUs, within the quota", "The size of teams at each level of nesting."},
	{"OMP_DYNAMIC", func(v *Values) value { return (*flag)(&v.Initial.Dynamic) },
		"false", "Whether teams shrink to the CPUs that are free."},
	{"OMP_THREAD_LIMIT", func(v *Values) value { return (*positive)(&v.Initial.ThreadLimit) },
		"no limit", "The most threads in one contention group."},
	{"OMP_NUM_TEAMS", func(v *Values) value { return (*positive)(&v.NumTeams) },
		"not set", "The most teams of a `teams` construct."},
	{"OMP_TEAMS_THREAD_LIMIT", func(v *Values) value { return (*positive)(&v.TeamsThreadLimit) },
		"not set", "The most threads in each of those teams."},
	{"OMP_SCHEDULE", func(v *Values) value { return &v.Initial.Schedule },
		"static", "The schedule of loops with `schedule(runtime)`. libomp's `static_steal` means dynamic, and its `trapezoidal` guided."},
	{"OMP_CANCELLATION", func(v *Values) value { return (*flag)(&v.Cancellation) },
		"false", "Whether `cancel` constructs take effect."},
	{"OMP_MAX_TASK_PRIORITY", func(v *Values) value { return (*natural)(&v.MaxTaskPriority) },
		"0", "The highest priority that a task can have."},
	{"KMP_ENABLE_TASK_THROTTLING", func(v *Values) value { return (*negated)(&v.Unthrottled) },
		"true", "Whether a thread in a team may run its new tasks itself when many are waiting or they are brief. False defers them all, in unbounded memory."},

	{"OMP_WAIT_POLICY", func(v *Values) value { return (*waitPolicy)(&v.Spin) },
		"a brief spin, then sleep", "`active` threads never sleep while they wait, and `passive` ones sleep at once."},
	{"GOMP_SPINCOUNT", func(v *Values) value { return (*spinCount)(&v.Spin) },
		"not set", "How long a waiting thread stays awake, in spins of 10 ns."},
	{"KMP_BLOCKTIME", func(v *Values) value { return (*blockTime)(&v.Spin) },
		"not set", "How long a waiting thread stays awake."},
	{"GOMP_STACKSIZE", func(v *Values) value { return (*kibibytes)(&v.StackSize) },
		"not set", "The same as `OMP_STACKSIZE`."},
	{"KMP_STACKSIZE", func(v *Values) value { return (*bytes)(&v.StackSize) },
		"not set", "The same, with bytes as the default unit."},
	{"OMP_STACKSIZE", func(v *Values) value { return (*kibibytes)(&v.StackSize) },
		"`ulimit -s`, at least 4M; 64M if unlimited", "The size of a worker's stack."},

	{"KMP_HW_SUBSET", func(v *Values) value { return (*subset)(v) },
		"not set", "Uses only some of the available sockets, cores and threads."},
	{"GOMP_CPU_AFFINITY", func(v *Values) value { return (*cpuList)(v) },
		"not set", "Binds threads to these CPUs in turn."},
	{"KMP_AFFINITY", func(v *Values) value { return (*arrangement)(v) },
		"none", "Binds threads in turn to places in this arrangement."},
	{"OMP_PLACES", func(v *Values) value { return (*places)(v) },
		"cores if threads are bound, else none", "The places that threads are bound to."},
	{"OMP_PROC_BIND", func(v *Values) value { return (*policies)(v) },
		"true if places are given, else false", "How teams are laid out over the places, at each level of nesting."},
	{"KMP_TEAMS_PROC_BIND", func(v *Values) value { return (*teamsPolicy)(&v.TeamsBind) },
		"spread", "How the teams of a `teams` construct are laid out, if threads are bound."},
	{"OMP_DISPLAY_AFFINITY", func(v *Values) value { return (*flag)(&v.DisplayAffinity) },
		"false", "Each thread prints a line on standard output when its team or place changes."},
	{"OMP_AFFINITY_FORMAT", func(v *Values) value { return (*verbatim)(&v.AffinityFormat) },
		"`" + defaultAffinityFormat + "`", "The format of that line."},

	{"OMP_NESTED", func(v *Values) value { return (*nested)(&v.Initial.MaxActiveLevels) },
		"false", "True allows all levels of nesting, and false one."},
	{"OMP_MAX_ACTIVE_LEVELS", func(v *Values) value { return (*levels)(&v.Initial.MaxActiveLevels) },
		"1; 255 if `OMP_NUM_THREADS` or `OMP_PROC_BIND` is a list", "How many nested regions may have more than one thread."},

	{"OMP_ALLOCATOR", func(v *Values) value { return (*allocator)(v) },
		"omp_default_mem_alloc", "The default allocator."},
	{"OMP_DEFAULT_DEVICE", func(v *Values) value { return (*device)(&v.Initial.DefaultDevice) },
		"0", "The device of `target` constructs that name none."},
	{"OMP_TARGET_OFFLOAD", func(v *Values) value { return &v.TargetOffload },
		"default", "Whether `target` regions must, may or may not run on a device."},
	{"OMP_TOOL", func(v *Values) value { return (*enabled)(&v.Tool) },
		"enabled", "Whether to look for an OMPT tool."},
	{"OMP_TOOL_LIBRARIES", func(v *Values) value { return (*paths)(&v.ToolLibraries) },
		"not set", "Libraries to look for a tool in."},
	{"OMP_TOOL_VERBOSE_INIT", func(v *Values) value { return (*destination)(&v.ToolVerboseInit) },
		"disabled", "Where to log the search for a tool."},
	{"OMP_DEBUG", func(v *Values) value { return (*enabled)(&v.Debug) },
		"disabled", "Has no effect: Weft has no OMPD library."},
}
