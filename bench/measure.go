package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"weft/bench/report"
)

// A bench is one run of the benchmark.
type bench struct {
	*options
	cpus    []int
	subject ompRuntime   // Weft
	others  []ompRuntime // further builds of Weft
	rivals  []ompRuntime
	cases   []benchCase

	digests map[string]string
	samples int
	faults  []error // what went wrong on Weft
}

func newBench(o *options) (b *bench, err error) {
	b = &bench{options: o, digests: map[string]string{}}
	if b.cpus, err = confine(o.threads); err != nil {
		return nil, err
	}
	if b.subject, err = openRuntime(report.Weft, o.weft); err != nil {
		return nil, err
	}
	if o.also != "" {
		other, err := openRuntime("other", o.also)
		if err != nil {
			return nil, err
		}
		b.others = append(b.others, other)
	}
	if b.rivals, err = findPeers(filepath.Join(o.dir, "peers"), o.peers); err != nil {
		return nil, err
	}
	cases, casesErr := findCases(o.dir)
	apps, appsErr := findApps(o.apps)
	b.cases = slices.Concat(cases, apps)
	return b, errors.Join(casesErr, appsErr)
}

func (b *bench) conditions() []string {
	lines := []string{fmt.Sprintf("%d threads on CPUs %v of %s", b.threads, b.cpus, cpuModel())}
	for _, r := range slices.Concat([]ompRuntime{b.subject}, b.others, b.rivals) {
		lines = append(lines, r.name+": "+r.file())
	}
	return lines
}

// A slot is one cell of a table, and the job that fills it.
type slot struct {
	job
	column      string
	figure, cpu report.Cell
}

// plan lays a suite's table out, and gives the slots of each row.
func (b *bench) plan(s suite) (*report.Table, [][]*slot) {
	t := &report.Table{Title: s.title, Unit: cmp.Or(s.unit, "ns"), Goal: s.goal, ByMean: s.byMean(), Partial: b.partial()}
	base := job{threads: b.threads * max(1, s.crowding), busy: s.busy, byMean: s.byMean()}
	if s.tool {
		base.settings = []string{"OMP_TOOL_LIBRARIES=" + filepath.Join(b.dir, "counter.so")}
	}
	var columns []slot
	add := func(name string, r ompRuntime, settings ...string) string {
		j := base
		j.runtime, j.settings = r, slices.Concat(base.settings, settings)
		columns = append(columns, slot{job: j, column: name})
		return name
	}
	add(report.Weft, b.subject)
	if s.aside != "" {
		t.Asides = append(t.Asides, s.aside)
	}
	for _, r := range b.others {
		t.Asides = append(t.Asides, add(r.name, r))
	}
	for _, r := range b.rivals {
		if s.libomp && !r.has(llvmName) {
			if !s.tool { // libgomp takes no tool
				t.Asides = append(t.Asides, add(r.name, r))
			}
			continue
		}
		t.Peers = append(t.Peers, add(r.name, r))
		if s.apps && s.busy {
			t.Peers = append(t.Peers, add(r.name+" passive", r, "OMP_WAIT_POLICY=passive"))
		}
	}

	var rows [][]*slot
	for _, c := range selectCases(b.cases, s, b.options) {
		row := report.Row{Case: c.name, Compiler: c.compiler, Operation: c.operation}
		var slots []*slot
		for _, column := range columns {
			if c.compiler != "clang" || column.runtime.has(llvmName) {
				column.benchCase = c
				slots = append(slots, &column)
			}
		}
		if s.asideOf != nil {
			if a := s.asideOf(b, c); a != nil {
				slots = slices.Insert(slots, 1, &slot{job: a.job, column: s.aside})
				row.AsideCeiling = a.ceiling
			}
		}
		t.Rows, rows = append(t.Rows, row), append(rows, slots)
	}
	return t, rows
}

// measure runs a suite. The runs of a row follow each other closely, so that they meet the same
// state of the machine, and each round starts at another column.
func (b *bench) measure(ctx context.Context, s suite) ([]*report.Table, error) {
	t, rows := b.plan(s)
	if len(rows) == 0 {
		return nil, nil
	}
	for round := range cmp.Or(b.rounds, s.rounds) {
		for _, slots := range rows {
			for i := range slots {
				if err := b.fill(ctx, slots[(i+round)%len(slots)]); err != nil {
					return nil, err
				}
			}
		}
	}
	wall := withCells(*t, rows, func(s *slot) *report.Cell { return &s.figure })
	if !s.apps {
		return []*report.Table{wall}, nil
	}
	cpu := withCells(*t, rows, func(s *slot) *report.Cell { return &s.cpu })
	wall.Title, cpu.Title = t.Title+", wall time", t.Title+", CPU time"
	if s.busy { // there, only wall time has goals
		cpu.Goal = report.Goal{}
		for i := range cpu.Rows {
			cpu.Rows[i].AsideCeiling = 0
		}
	}
	return []*report.Table{wall, cpu}, nil
}

func withCells(t report.Table, rows [][]*slot, cell func(*slot) *report.Cell) *report.Table {
	t.Rows = slices.Clone(t.Rows)
	for i, slots := range rows {
		t.Rows[i].Cells = map[string]*report.Cell{}
		for _, s := range slots {
			t.Rows[i].Cells[s.column] = cell(s)
		}
	}
	return &t
}

// fill adds one sample to a slot. After a problem the slot is left alone.
func (b *bench) fill(ctx context.Context, s *slot) (err error) {
	if s.figure.Problem != "" {
		return nil
	}
	b.samples++
	var got sample
	if s.group == appGroup {
		got, err = b.runApp(ctx, s.job)
	} else {
		got, err = s.runCase(ctx, b.budget)
	}
	var p *problem
	if !errors.As(err, &p) {
		s.figure.Samples, s.cpu.Samples = append(s.figure.Samples, got.figure), append(s.cpu.Samples, got.cpu)
		s.figure.LowerBound = s.figure.LowerBound || got.lowerBound
		return err
	}
	s.figure.Problem, s.cpu.Problem = p.label, p.label
	described := fmt.Errorf("%s %s on %s: %w", s.name, s.compiler, s.runtime.name, p)
	switch isWeft := s.runtime == b.subject; {
	case isWeft && p.label != unsupported:
		b.faults = append(b.faults, described)
	case isWeft || p.label != unsupported:
		fmt.Fprintln(os.Stderr, described)
	}
	return nil
}
