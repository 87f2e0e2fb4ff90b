package settings

import (
	"slices"
	"strings"
	"testing"

	"weft/internal/fuzz"
	"weft/internal/text"
)

// testHost has eight CPUs, and tells nothing of their grouping.
func testHost(t testing.TB) *host {
	h := &host{root: t.TempDir(), stackLimit: 8 << 20}
	h.cpus.AddList("0-7")
	return h
}

func resolved(h *host, environment ...string) *Values {
	v := noted(environment)
	v.resolve(h)
	return v
}

func (v *Values) shown(name string) string { return shown(variables[indexOf(name)].value(v).show) }

// Environments, with | between their entries, and values that they come to.
var accepted = [][2]string{
	{"", "OMP_NUM_THREADS=8|OMP_SCHEDULE=STATIC|OMP_PROC_BIND=FALSE|OMP_PLACES=|OMP_STACKSIZE=8M|KMP_BLOCKTIME=adaptive|OMP_NESTED=FALSE"},
	{"OMP_NUM_THREADS=4, 3,2", "OMP_NUM_THREADS=4,3,2|OMP_MAX_ACTIVE_LEVELS=255"},
	{"OMP_NUM_THREADS=4,2|OMP_NESTED=false", "OMP_MAX_ACTIVE_LEVELS=1"},
	{"OMP_MAX_ACTIVE_LEVELS=3|OMP_NESTED=false", "OMP_MAX_ACTIVE_LEVELS=3|OMP_NESTED=TRUE"},
	{"OMP_MAX_ACTIVE_LEVELS=2147483648|OMP_THREAD_LIMIT=99999999999", "OMP_MAX_ACTIVE_LEVELS=255|OMP_THREAD_LIMIT=2147483647"},
	{"OMP_DYNAMIC=1|OMP_CANCELLATION=.true.|OMP_DISPLAY_ENV=verbose|OMP_TOOL=disabled", "OMP_DYNAMIC=TRUE|OMP_CANCELLATION=TRUE|OMP_DISPLAY_ENV=VERBOSE|OMP_TOOL=disabled"},
	{"OMP_NUM_TEAMS=+3|OMP_TEAMS_THREAD_LIMIT=010|OMP_MAX_TASK_PRIORITY=0", "OMP_NUM_TEAMS=3|OMP_TEAMS_THREAD_LIMIT=10"},
	{"OMP_SCHEDULE=monotonic : guided , 7", "OMP_SCHEDULE=MONOTONIC:GUIDED,7"},
	{"OMP_SCHEDULE=static_steal,4", "OMP_SCHEDULE=DYNAMIC,4"},
	{"OMP_SCHEDULE=trapezoidal", "OMP_SCHEDULE=GUIDED"},
	{"OMP_SCHEDULE=nonmonotonic:dynamic,0", "OMP_SCHEDULE=DYNAMIC"},
	{"OMP_STACKSIZE=20000", "OMP_STACKSIZE=20000K"},
	{"OMP_STACKSIZE=1 gb|KMP_STACKSIZE=2m", "OMP_STACKSIZE=1G"},
	{"KMP_STACKSIZE=2000001", "OMP_STACKSIZE=2000001B"},
	{"GOMP_STACKSIZE=1", "OMP_STACKSIZE=128K"},
	{"OMP_WAIT_POLICY=active", "KMP_BLOCKTIME=infinite|OMP_WAIT_POLICY=ACTIVE"},
	{"OMP_WAIT_POLICY=passive|KMP_LIBRARY=turnaround", "KMP_BLOCKTIME=0"},
	{"OMP_WAIT_POLICY=active|GOMP_SPINCOUNT=300k", "KMP_BLOCKTIME=3ms"},
	{"KMP_BLOCKTIME=200", "KMP_BLOCKTIME=200ms|GOMP_SPINCOUNT=20M"},
	{"KMP_BLOCKTIME=50us|GOMP_SPINCOUNT=infinity", "KMP_BLOCKTIME=50us"},
	{"GOMP_SPINCOUNT=9999999999T", "GOMP_SPINCOUNT=infinite"},
	{"OMP_NUM_TEAMS_ALL=2|OMP_NUM_TEAMS=3|OMP_THREAD_LIMIT=4|OMP_THREAD_LIMIT_ALL=5|OMP_DYNAMIC_ALL=on", "OMP_NUM_TEAMS=3|OMP_THREAD_LIMIT=4|OMP_DYNAMIC=TRUE"},
	{"KMP_LIBRARY=serial", "OMP_NUM_THREADS=1"},
	{"OMP_PLACES={0:2}:2:2", "OMP_PLACES={0:2},{2:2}|OMP_PROC_BIND=TRUE"},
	{"OMP_PLACES=sockets|OMP_PROC_BIND=false", "OMP_PLACES={0:8}|OMP_PROC_BIND=FALSE"},
	{"OMP_PROC_BIND=spread,close,master", "OMP_PROC_BIND=SPREAD,CLOSE,PRIMARY|OMP_NESTED=TRUE|OMP_PLACES={0},{1},{2},{3},{4},{5},{6},{7}"},
	{"GOMP_CPU_AFFINITY=3 1|KMP_AFFINITY=none", "OMP_PLACES={3},{1}|OMP_PROC_BIND=TRUE|OMP_NUM_THREADS=8"},
	{"KMP_AFFINITY=compact|OMP_PLACES=5", "OMP_PLACES={5}"},
	{"KMP_HW_SUBSET=2c@1", "OMP_NUM_THREADS=2|OMP_PLACES={1:2}|OMP_PROC_BIND=TRUE"},
	{"OMP_TARGET_OFFLOAD=mandatory", "OMP_TARGET_OFFLOAD=MANDATORY|OMP_DEFAULT_DEVICE=0"},
	{"OMP_DEFAULT_DEVICE=-1|OMP_TOOL_VERBOSE_INIT=stderr", "OMP_DEFAULT_DEVICE=-1|OMP_TOOL_VERBOSE_INIT=stderr"},
	{"OMP_ALLOCATOR=omp_high_bw_mem_alloc", "OMP_ALLOCATOR=omp_high_bw_mem_alloc"},
}

// spellings is a value as it may arrive from a shell, an env file, cmd.exe or a pasted web page.
func spellings(s string) []string {
	return []string{s, strings.ToUpper(s), strings.ToLower(s), " " + s + "\t", s + "\r", `"` + s + `"`, "' " + s + "'\r", s + "\u00a0"}
}

func TestAcceptedValues(t *testing.T) {
	h := testHost(t)
	for _, c := range accepted {
		for spelling := range spellings("") {
			var environment []string
			for entry := range strings.SplitSeq(c[0], "|") {
				name, s, _ := strings.Cut(entry, "=")
				environment = append(environment, name+"="+spellings(s)[spelling])
			}
			v := resolved(h, environment...)
			for want := range strings.SplitSeq(c[1], "|") {
				if name, s, _ := strings.Cut(want, "="); v.shown(name) != s {
					t.Errorf("%q gives %s=%s, want %s", environment, name, v.shown(name), s)
				}
			}
			if slices.ContainsFunc(v.inputs[:], func(in input) bool { return in.refused }) {
				t.Errorf("some of %q is refused", environment)
			}
		}
	}
}

var refused = []string{
	"OMP_NUM_THREADS=0", "OMP_NUM_THREADS=-1", "OMP_NUM_THREADS=2.5", "OMP_NUM_THREADS=4,", "OMP_NUM_THREADS=4 2", "OMP_NUM_THREADS=4,0",
	"OMP_NUM_THREADS=32769", "OMP_NUM_THREADS=18446744073709551620", "OMP_NUM_THREADS=“4”", "OMP_NUM_THREADS=4\n5", "OMP_NUM_THREADS=4 # cores",
	"OMP_NUM_THREADS=" + strings.Repeat("1,", MaxActiveLevels) + "1", "OMP_PROC_BIND=" + strings.Repeat("close,", MaxActiveLevels) + "close",
	"OMP_THREAD_LIMIT=0", "OMP_DYNAMIC=truth", "OMP_SCHEDULE=guided,-3", "OMP_SCHEDULE=monotonic", "OMP_SCHEDULE=static;4",
	"OMP_STACKSIZE=0", "OMP_STACKSIZE=1.5G", "OMP_STACKSIZE=1,024K", "OMP_STACKSIZE=2T", "OMP_STACKSIZE=M", "KMP_BLOCKTIME=-1", "KMP_BLOCKTIME=1h",
	"OMP_PROC_BIND=true,close", "OMP_PLACES={9}", "KMP_AFFINITY=explicit", "KMP_HW_SUBSET=1c@8", "OMP_DEFAULT_DEVICE=-2",
	"OMP_ALLOCATOR=1", "OMP_ALLOCATOR=omp_default_mem_alloc:pinned=true", "OMP_ALLOCATOR=omp_const_mem_space:alignment=3",
	"OMP_ALLOCATOR=omp_const_mem_space:fallback=allocator_fb", "OMP_ALLOCATOR=omp_const_mem_space:pinned=true,pinned=true",
	"OMP_ALLOCATOR=omp_const_mem_space:access=null_fb",
}

func listed(v *Values) string { return shown(func(b *text.Buffer) { v.list(b, true) }) }

// checkRefusal wants one printable line that names the variable, and every value left at its default.
func checkRefusal(t *testing.T, h *host, v *Values, i int) {
	t.Helper()
	line := shown(func(b *text.Buffer) { v.explainRefusal(b, i) })
	if !strings.Contains(line, variables[i].name+"=") || len(line) > 1000 || strings.ContainsFunc(line, func(c rune) bool { return c < ' ' || c > '~' }) {
		t.Errorf("the warning is %q", line)
	}
	if listed(v) != listed(resolved(h)) {
		t.Errorf("despite the warning %q, the values are%s", line, listed(v))
	}
}

func TestRefusedValues(t *testing.T) {
	h := testHost(t)
	for _, entry := range refused {
		v := resolved(h, entry)
		if i := slices.IndexFunc(v.inputs[:], func(in input) bool { return in.refused }); i < 0 {
			t.Errorf("%q is accepted", entry)
		} else {
			checkRefusal(t, h, v, i)
		}
	}
}

func FuzzSettings(f *testing.F) {
	h, samples := testHost(f), []string{"omp_large_cap_mem_space:pool_size=1M,fallback=allocator_fb,fb_data=omp_low_lat_mem_alloc"}
	entries := slices.Clone(refused)
	for _, c := range accepted {
		entries = append(entries, strings.Split(c[0], "|")...)
	}
	for _, entry := range entries {
		_, s, _ := strings.Cut(entry, "=")
		samples = append(samples, s)
	}
	fuzz.Strings(f, 150, samples, func(t *testing.T, s string) {
		for i, variable := range variables {
			v := resolved(h, variable.name+"="+s)
			if v.inputs[i].refused {
				checkRefusal(t, h, v, i)
			}
			if icv := v.Initial; icv.NumThreads < 1 || icv.NumThreads > MaxThreads || icv.ThreadLimit < 1 || icv.Schedule.Chunk < 0 ||
				v.Procs < 1 || v.Spin < SpinAdaptive || v.StackSize < MinStackSize || len(v.Bind) > 0 && v.Places.Len() == 0 {
				t.Errorf("as %s, gives%s", variable.name, listed(v))
			}
		}
	})
}

func TestTextStaysAsItIs(t *testing.T) {
	v := resolved(testHost(t), "OMP_AFFINITY_FORMAT= '%n' \r", `OMP_TOOL_LIBRARIES="/My Tools/a.so:b.so"`)
	if v.AffinityFormat != " '%n' " || v.ToolLibraries != "/My Tools/a.so:b.so" {
		t.Errorf("the texts are %q and %q", v.AffinityFormat, v.ToolLibraries)
	}
}

func TestAllocatorTraits(t *testing.T) {
	v := resolved(testHost(t), "OMP_ALLOCATOR=omp_high_bw_mem_space:alignment=64,pool_size=1M,fallback=allocator_fb,fb_data=omp_low_lat_mem_alloc,pinned=true")
	r, want := v.allocator, []Trait{{2, 64}, {4, 1 << 20}, {5, 14}, {6, 5}, {7, 1}}
	if v.Initial.Allocator != CustomAllocator || r.space != 3 || !slices.Equal(r.traits[:r.count], want) {
		t.Errorf("allocator %d is %v", v.Initial.Allocator, r)
	}
}

func TestDefaultsFitTheHost(t *testing.T) {
	h := testHost(t)
	for quota, want := range map[float64]int32{0: 8, 0.01: 1, 2: 2, 2.5: 3, 1e18: 8} {
		h.quota = quota
		if v := resolved(h); v.Initial.NumThreads != want || v.Procs != want || v.CPUs != 8 {
			t.Errorf("a quota of %v gives %d threads, want %d", quota, v.Initial.NumThreads, want)
		}
	}
	for limit, want := range map[uintptr]uintptr{0: 64 << 20, 1 << 20: 4 << 20, 1 << 30: 1 << 30} {
		h.stackLimit = limit
		if got := resolved(h).StackSize; got != want {
			t.Errorf("a stack limit of %d gives %d, want %d", limit, got, want)
		}
	}
}

func TestDescribe(t *testing.T) {
	h := testHost(t)
	h.quota = 2.5
	r := describe([]string{"KMP_STACKSIZE=1m", "OMP_DYNAMIC=false", "OMP_SCHEDULE=fast", "OMP_NUM_THREAD=4", "omp_places=cores", "PATH=/"}, h)
	if r.TeamSize != 3 || !strings.Contains(r.TeamReason, "quota is 2.5") || r.CPUs != "0-7" || !slices.Equal(r.Unknown, []string{"OMP_NUM_THREAD", "omp_places"}) {
		t.Errorf("the report is %+v", r)
	}
	for name, want := range map[string]string{"OMP_STACKSIZE": "KMP_STACKSIZE", "KMP_STACKSIZE": "environment", "OMP_DYNAMIC": "environment", "OMP_SCHEDULE": "default"} {
		if s := r.Settings[indexOf(name)]; s.Source != want || (s.Problem != "") != (name == "OMP_SCHEDULE") {
			t.Errorf("%+v should come from %s", s, want)
		}
	}
}
