//go:build !direct

package settings

import (
	"fmt"
	"os"
	"strings"

	"weft/internal/text"
	"weft/internal/topology"
)

// A Report is what the runtime would make of this process's environment and machine.
type Report struct {
	Settings []Setting
	Unknown  []string // names in the environment that look like settings, and that the runtime does not read

	CPUs                                         string  // the available ones, such as 0-3,8
	Threads, Cores, Caches, NUMADomains, Sockets int     // among those; Caches are of the last level
	Quota                                        float64 // in CPUs; 0 if there is none

	TeamSize   int
	TeamReason string
}

// A Setting is one environment variable.
type Setting struct {
	Name    string
	Value   string // in force
	Source  string // "environment", "default", or the name of the variable that decided it
	Given   string // empty if it is not set
	Problem string // the runtime's warning, if what was given is refused
}

// Describe reads the environment as Load does, but prints nothing and leaves Global alone.
func Describe() Report {
	var h host
	h.probe(noted(os.Environ()))
	return describe(os.Environ(), &h)
}

func noted(environment []string) *Values {
	v := new(Values)
	for _, entry := range environment {
		v.note(entry, false)
	}
	return v
}

func shown(show func(*text.Buffer)) string {
	var b text.Buffer
	defer b.Free()
	show(&b)
	return string(b.Bytes())
}

func describe(environment []string, h *host) Report {
	v := noted(environment)
	v.resolve(h)
	m := &v.Machine
	r := Report{
		CPUs: shown(m.CPUs.Show), Threads: m.Count(topology.Threads), Cores: m.Count(topology.Cores),
		Caches: m.Count(topology.Caches), NUMADomains: m.Count(topology.Nodes), Sockets: m.Count(topology.Sockets),
		Quota: h.quota,
	}
	r.TeamSize, r.TeamReason = v.defaultTeam(h)
	for i, variable := range variables {
		s := Setting{Name: variable.name, Value: shown(variable.value(v).show), Source: "default", Given: v.inputs[i].text}
		if v.inputs[i].refused {
			s.Problem = shown(func(b *text.Buffer) { v.explainRefusal(b, i) })
		} else if s.Given != "" {
			s.Source = "environment"
		}
		r.Settings = append(r.Settings, s)
	}
	v.findSources(r.Settings, h)
	for _, entry := range environment {
		name, _, _ := strings.Cut(entry, "=")
		prefix, _, found := strings.Cut(strings.ToUpper(name), "_")
		if found && (prefix == "OMP" || prefix == "KMP" || prefix == "GOMP") && indexOf(strings.TrimSuffix(name, "_ALL")) < 0 {
			r.Unknown = append(r.Unknown, name)
		}
	}
	return r
}

// findSources adds the variables one at a time, to see which was the last to change each value.
func (v *Values) findSources(settings []Setting, h *host) {
	before := new(Values)
	before.resolve(h)
	for i, cause := range settings {
		if v.given(cause.Name) == "" {
			continue
		}
		after := &Values{inputs: before.inputs}
		after.inputs[i] = v.inputs[i]
		after.resolve(h)
		for j, variable := range variables {
			if shown(variable.value(before).show) != shown(variable.value(after).show) {
				settings[j].Source = choose(i == j, "environment", cause.Name)
			}
		}
		before = after
	}
}

func (v *Values) defaultTeam(h *host) (size int, reason string) {
	switch size = int(v.Initial.NumThreads); {
	case v.Initial.MaxActiveLevels == 0:
		return 1, "OMP_MAX_ACTIVE_LEVELS is 0"
	case v.Initial.ThreadLimit < v.Initial.NumThreads:
		return int(v.Initial.ThreadLimit), "set by OMP_THREAD_LIMIT"
	case len(v.NumThreads) > 0:
		return size, "set by OMP_NUM_THREADS"
	case v.Library == Serial:
		return size, "KMP_LIBRARY is serial"
	case v.Procs < v.CPUs:
		return size, fmt.Sprintf("the cgroup's quota is %.4g CPUs", h.quota)
	case v.given("KMP_HW_SUBSET") != "":
		return size, "one thread for each CPU of KMP_HW_SUBSET"
	}
	return size, "one thread for each CPU of the affinity mask"
}
