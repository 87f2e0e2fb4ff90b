//go:build !direct

// Package info tells what the runtime would make of this machine and environment.
package info

import (
	"fmt"
	"runtime"
	"strings"

	"weft/cmd/weft/internal/show"
	"weft/internal/settings"
	"weft/internal/version"
)

// A Report holds for a program that is started as this command was.
type Report struct {
	Version    string    `json:"version"`
	Platform   string    `json:"platform"`
	Library    string    `json:"library"`
	Topology   Topology  `json:"topology"`
	Quota      *float64  `json:"cpu_quota"` // in CPUs
	Settings   []Setting `json:"settings"`
	Ignored    []string  `json:"ignored"`
	TeamSize   int       `json:"team_size"`
	TeamReason string    `json:"team_reason"`
}

// A Topology covers the CPUs that the process may use.
type Topology struct {
	CPUs        string `json:"cpus"`
	Sockets     int    `json:"sockets"`
	NUMADomains int    `json:"numa_domains"`
	Caches      int    `json:"last_level_caches"`
	Cores       int    `json:"cores"`
	Threads     int    `json:"hardware_threads"`
}

// A Setting is settings.Setting with its names in JSON.
type Setting struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Source  string `json:"source"`
	Given   string `json:"given,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// Describe asks the runtime's own code, so that the two cannot disagree.
func Describe(library string) *Report {
	found := settings.Describe()
	r := &Report{
		Version: version.Number, Platform: runtime.GOOS + "/" + runtime.GOARCH, Library: library,
		Topology: Topology{found.CPUs, found.Sockets, found.NUMADomains, found.Caches, found.Cores, found.Threads},
		Ignored:  append([]string{}, found.Unknown...), TeamSize: found.TeamSize, TeamReason: found.TeamReason,
	}
	if found.Quota > 0 {
		r.Quota = &found.Quota
	}
	for _, setting := range found.Settings {
		r.Settings = append(r.Settings, Setting(setting))
	}
	return r
}

// Text is the report for a reader.
func (r *Report) Text() string {
	t, quota := r.Topology, "none"
	if r.Quota != nil {
		quota = fmt.Sprintf("%.4g CPUs", *r.Quota)
	}
	machine := [][]string{
		{"version", r.Version + " for " + r.Platform},
		{"library", r.Library},
		{"CPUs", t.CPUs},
		{"topology", strings.Join([]string{show.Count(t.Sockets, "socket"), show.Count(t.NUMADomains, "NUMA domain"),
			show.Count(t.Caches, "last-level cache"), show.Count(t.Cores, "core"), show.Count(t.Threads, "hardware thread")}, ", ")},
		{"CPU quota", quota},
	}
	// Values go last, since a list of places can be long.
	rows, notes := [][]string{{"setting", "from", "value"}}, ""
	for _, setting := range r.Settings {
		rows = append(rows, []string{setting.Name, setting.Source, setting.Value})
		if setting.Problem != "" {
			notes += show.Plain(setting.Problem) + "\n"
		}
	}
	for _, name := range r.Ignored {
		notes += show.Plain(name) + " is set, but is no setting of Weft's.\n"
	}
	return fmt.Sprintf("%s\n%s\n%sThe default team has %s: %s.\n",
		show.Table(machine), show.Table(rows), notes, show.Count(r.TeamSize, "thread"), r.TeamReason)
}
