package main

import "weft/bench/report"

// A suite says how one table is measured, and what it should show.
type suite struct {
	name, title string
	unit        string   // nanoseconds, if empty
	cases       []string // cases and groups of cases, in the order of the rows
	goal        report.Goal
	rounds      int

	crowding int  // threads for each CPU, if more than one
	busy     bool // beside a process that spins
	tool     bool // with the counting OMPT tool
	apps     bool // the real programs
	libomp   bool // the goal is set against libomp alone

	aside   string                         // a column outside the ratio
	asideOf func(*bench, benchCase) *aside // what runs in it, or nil for a row without
	core    bool                           // part of the overall goal
	charted bool
}

// An aside is a run to compare Weft's with, and the most that Weft may take as a multiple of it.
type aside struct {
	job
	ceiling float64
}

// byMean holds where threads lose their CPU: a median would hide the stalls that users feel.
func (s suite) byMean() bool { return !s.apps && (s.busy || s.crowding > 1) }

const (
	noSlower = 0.95 // within noise of the best peer
	mebibyte = 1024 // in KiB
)

var stressed = []string{"region", "barrier", "critical", "solver"}

var suites = []suite{
	{name: "constructs", title: "Constructs", cases: []string{"constructs"}, rounds: 7,
		goal: report.Goal{Mean: 2, Floor: noSlower}, aside: "bare", asideOf: physicalLimit, core: true, charted: true},
	{name: "tasks", title: "Tasks", cases: []string{"tasks", "task-programs"}, rounds: 7,
		goal: report.Goal{Mean: 4, Floor: noSlower}, aside: "1 thread", asideOf: oneThread, core: true, charted: true},
	{name: "backlog", title: "Peak memory with ten million tasks", unit: "KiB", cases: []string{"backlog"}, rounds: 1,
		goal: report.Goal{Ceiling: 32 * mebibyte}},
	{name: "api", title: "Host API", cases: []string{"api"}, rounds: 3, goal: report.Goal{Floor: noSlower}},
	{name: "crowded", title: "Four threads on each core", cases: stressed, rounds: 3, crowding: 4,
		goal: report.Goal{Mean: 2}, charted: true},
	{name: "busy", title: "Beside a process that spins", cases: stressed, rounds: 3, busy: true,
		goal: report.Goal{Mean: 3}, charted: true},
	{name: "tool", title: "With an OMPT tool that counts events", cases: []string{"constructs", "tasks", "task-programs"},
		rounds: 3, tool: true, libomp: true, goal: report.Goal{Mean: 1.5}},
	{name: "wider", title: "Other features", cases: []string{"wider"}, rounds: 3, goal: report.Goal{Floor: noSlower}},
	{name: "start-up", title: "From exec to the end of the first region", cases: []string{"start-up"}, rounds: 5,
		goal: report.Goal{Floor: 1}, libomp: true},
	{name: "resident", title: "Resident memory after one region", unit: "KiB", cases: []string{"resident"}, rounds: 5,
		goal: report.Goal{Floor: 1}, libomp: true},
	{name: "apps", title: "Real programs", unit: "ms", cases: []string{appGroup}, rounds: 5, apps: true,
		goal: report.Goal{Floor: noSlower}},
	{name: "apps-busy", title: "Real programs beside a process that spins", unit: "ms", cases: []string{appGroup},
		rounds: 3, apps: true, busy: true, goal: report.Goal{Floor: noSlower}, aside: "quiet", asideOf: quietRun},
}

func suiteNames() []string {
	var names []string
	for _, s := range suites {
		names = append(names, s.name)
	}
	return names
}

// physicalLimit is the cache-line traffic that a region or a barrier of two threads cannot avoid.
func physicalLimit(b *bench, c benchCase) *aside {
	name := map[string]string{"region": "bare-round-trip", "barrier": "bare-exchange"}[c.name]
	for _, bare := range b.cases {
		if bare.name == name && bare.compiler == c.compiler && b.threads == 2 {
			return &aside{job{benchCase: bare, runtime: b.subject, threads: b.threads}, 1.25}
		}
	}
	return nil
}

// oneThread shows whether a second thread helps a program at all.
func oneThread(b *bench, c benchCase) *aside {
	if c.group != "task-programs" {
		return nil
	}
	return &aside{job{benchCase: c, runtime: b.subject, threads: 1}, 1}
}

// quietRun shows what the neighbour costs. Only sox, which is all short regions, has a bound.
func quietRun(b *bench, c benchCase) *aside {
	return &aside{job{benchCase: c, runtime: b.subject, threads: b.threads}, map[string]float64{"sox": 2}[c.name]}
}

// together joins the core tables under the overall goal.
func together(tables []*report.Table) *report.Table {
	all := &report.Table{Title: "Constructs and tasks together", Goal: report.Goal{Mean: 3, Floor: 1}}
	for _, t := range tables {
		all.Peers, all.Partial = t.Peers, t.Partial
		for _, row := range t.Rows {
			row.AsideCeiling = 0
			all.Rows = append(all.Rows, row)
		}
	}
	return all
}
