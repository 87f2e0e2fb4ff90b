package settings

import (
	"math"
	"strings"
	"sync/atomic"

	"weft/internal/sys"
	"weft/internal/text"
	"weft/internal/topology"
)

// A host is what the defaults depend on.
type host struct {
	root       string // as in topology.Machine
	cpus       topology.Set
	quota      float64
	stackLimit uintptr
}

// An input is what a variable was set to.
type input struct {
	text    string // a copy with a zero byte after it; empty if the variable is not set
	forAll  bool   // it came under the name with _ALL, which the plain name overrides
	refused bool
}

var (
	thisHost host
	// What the variables came to, before the program changed anything. It shares its memory with Global.
	initial Values
)

// Load reads the environment. It is called once, before any use of Global.
func Load() {
	initial = Values{}
	for entry := range sys.Environment {
		initial.note(entry, false)
	}
	thisHost.probe(&initial)
	initial.resolve(&thisHost)
	publish()
	for i := range variables {
		initial.warnOfRefusal(i)
	}
	initial.announce()
}

func publish() {
	Global = initial
	DefaultAllocator.Space, DefaultAllocator.Traits = initial.allocator.space, initial.allocator.traits[:initial.allocator.count]
}

// note keeps the value of a NAME=value that sets one of the variables, and returns its index or else -1.
// Of two entries for one variable the first counts, as for getenv, unless the second is to replace it.
func (v *Values) note(entry string, replace bool) int {
	if len(entry) < 5 || entry[1:4] != "MP_" && entry[:5] != "GOMP_" {
		return -1
	}
	name, s, _ := strings.Cut(entry, "=")
	name, forAll := strings.CutSuffix(strings.TrimSpace(name), "_ALL")
	i := indexOf(name)
	if i < 0 || v.inputs[i].text != "" && !replace && (forAll || !v.inputs[i].forAll || s == "") {
		return -1
	}
	s = strings.TrimSuffix(s, "\r")
	if _, keep := variables[i].value(v).(*verbatim); !keep {
		s = unquote(s)
	}
	v.inputs[i] = input{text: text.Clone(s), forAll: forAll}
	return i
}

func indexOf(name string) int {
	for i := range variables {
		if variables[i].name == name {
			return i
		}
	}
	return -1
}

// unquote drops the blanks and quotes that reach a value from env files, and from cmd.exe.
func unquote(s string) string {
	s = strings.TrimSpace(s)
	if n := len(s); n >= 2 && s[0] == s[n-1] && (s[0] == '"' || s[0] == '\'') {
		return strings.TrimSpace(s[1 : n-1])
	}
	return s
}

// given is the text of a variable, unless it was refused.
func (v *Values) given(name string) string {
	in := &v.inputs[indexOf(name)]
	return choose(in.refused, "", in.text)
}

// probe finds what the process may use. A thread that the program has pinned must not narrow that for all others,
// so the process's mask counts too. Nor may another runtime that obeyed the same variables by pinning the main thread.
func (h *host) probe(v *Values) {
	var own topology.Set
	sys.ProcessCPUs(h.cpus.Mask())
	sys.ThreadCPUs(own.Mask())
	h.cpus.Join(&own)
	asksToBind := v.given("OMP_PROC_BIND") != "" || v.given("OMP_PLACES") != "" ||
		v.given("GOMP_CPU_AFFINITY") != "" || v.given("KMP_AFFINITY") != ""
	if asksToBind && *sys.CPUsAtLoad() != *h.cpus.Mask() && sys.OtherRuntimeLoaded() {
		h.cpus.Join((*topology.Set)(sys.CPUsAtLoad()))
	}
	if h.cpus.End() == 0 { // a sandbox has refused the call
		h.cpus.AddOnline(h.root)
		h.cpus.Add(int(sys.CPU() % sys.MaxCPUs))
	}
	h.quota, h.stackLimit = topology.Quota(h.root), sys.StackLimit()
}

// libgomp's workers get the limit on the main thread's stack. libomp's get that too, 64 MiB where there is none,
// and 4 MiB in older versions.
const smallestDefaultStack, unlimitedDefaultStack = 4 << 20, 64 << 20

// resolve works out all of v from its inputs.
func (v *Values) resolve(h *host) {
	v.Initial = ICV{ThreadLimit: Unlimited, MaxActiveLevels: 1, Schedule: Schedule{Kind: Static}, Allocator: 1}
	v.Spin, v.Library, v.TargetOffload, v.AffinityFormat = SpinAdaptive, Throughput, OffloadDefault, defaultAffinityFormat
	v.Tool, v.warnings, v.TeamsBind = true, true, BindSpread
	v.StackSize = choose(h.stackLimit == 0, unlimitedDefaultStack, max(h.stackLimit, smallestDefaultStack))
	v.Machine.Root, v.Machine.CPUs = h.root, h.cpus
	if k := (topology.KMPAffinity{}); k.Parse(v.given("KMP_AFFINITY")) && k.NoRespect {
		v.Machine.CPUs.AddOnline(h.root)
	}

	for i := range variables {
		in := &v.inputs[i]
		in.refused = in.text != "" && !variables[i].value(v).parse(in.text)
	}

	store(&v.Initial.DefaultDevice, NoDefaultDevice, v.TargetOffload == OffloadMandatory && v.given("OMP_DEFAULT_DEVICE") == "")
	v.settlePlaces()
	v.CPUs = int32(v.Machine.CPUs.Count())
	v.Procs = v.CPUs
	if h.quota > 0 {
		v.Procs = int32(min(math.Ceil(h.quota), float64(v.Procs)))
	}
	store(&v.Initial.NumThreads, v.Procs, v.Initial.NumThreads == 0)
}

// What the program has chosen in place of KMP_WARNINGS, possibly before Load.
var warnings struct{ chosen, on atomic.Bool }

// SetWarnings turns warnings on or off.
func SetWarnings(on bool) {
	warnings.on.Store(on)
	warnings.chosen.Store(true)
}

// Warn prints one line on standard error, unless warnings are turned off.
func Warn(parts ...string) {
	if warnings.on.Load() || !warnings.chosen.Load() && Global.warnings {
		sys.Warn(parts...)
	}
}

func (v *Values) warnOfRefusal(i int) {
	if v.inputs[i].refused {
		var b text.Buffer
		v.explainRefusal(&b, i)
		Warn(b.String())
		b.Free()
	}
}

func (v *Values) explainRefusal(b *text.Buffer, i int) {
	const longest, hex = 80, "0123456789abcdef"
	s := v.inputs[i].text
	b.Add("ignoring ", variables[i].name, choose(v.inputs[i].forAll, "_ALL", ""), `="`)
	for j := range min(len(s), longest) {
		if c := s[j]; c < ' ' || c > '~' { // would hide the cause, or break the line
			b.Add(`\x`, hex[c>>4:][:1], hex[c&15:][:1])
		} else {
			b.Add(s[j : j+1])
		}
	}
	b.Add(choose(len(s) > longest, "...", ""), `": expected `, variables[i].value(v).accepts())
}

// announce prints what the settings ask to have printed.
func (v *Values) announce() {
	if v.Places.Dropped > 0 {
		var b text.Buffer
		b.Add("leaving out ")
		b.AddInt(int64(v.Places.Dropped))
		b.Add(" of the places, which lie outside the available CPUs ")
		v.Machine.CPUs.Show(&b)
		Warn(b.String())
		b.Free()
	}
	if v.display != silent || v.kmpSettings {
		Display(v.display == verbose || v.kmpSettings)
	}
}
