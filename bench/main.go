// Command bench times Weft beside other OpenMP runtimes. docs/benchmark.md gives the method.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"weft/bench/report"
)

type options struct {
	dir, weft, also, apps    string
	markdown, chart          string
	tables, compilers, peers []string
	cases                    *regexp.Regexp
	rounds, threads          int
	budget                   time.Duration
}

// partial tells whether rows or peers are left out of the tables.
func (o *options) partial() bool { return o.cases != nil || o.compilers != nil || o.peers != nil }

func parseOptions() (*options, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	o := &options{dir: filepath.Dir(self)}
	list := func(name string, into *[]string, usage string) {
		flag.Func(name, usage, func(value string) error {
			*into = strings.Fields(strings.ToLower(strings.ReplaceAll(value, ",", " ")))
			return nil
		})
	}
	list("tables", &o.tables, "a `list` of: "+strings.Join(suiteNames(), ", ")+" (default: all but the apps)")
	list("compilers", &o.compilers, "a `list` of: "+strings.Join(compilers, ", "))
	list("peers", &o.peers, "a `list` of the directories in peers/, or none")
	flag.Func("cases", "run only the cases whose name matches this `regexp`", func(value string) (err error) {
		o.cases, err = regexp.Compile(value)
		return err
	})
	flag.StringVar(&o.weft, "weft", filepath.Join(o.dir, "..", "lib"), "Weft's library `directory`")
	flag.StringVar(&o.also, "also", "", "another build's library `directory`, shown as a further column")
	flag.StringVar(&o.apps, "apps", "test/apps", "the `directory` of the real programs' scripts")
	flag.StringVar(&o.markdown, "markdown", "", "write the tables to this `file`")
	flag.StringVar(&o.chart, "chart", "", "draw the chart in this SVG `file`")
	flag.IntVar(&o.rounds, "rounds", 0, "samples for each figure (default: each table's own)")
	flag.IntVar(&o.threads, "threads", 2, "the team's size, and the CPUs to use")
	flag.DurationVar(&o.budget, "time", 35*time.Millisecond, "the length of a sample")
	flag.Parse()
	if flag.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q; see -help", flag.Arg(0))
	}
	if o.rounds < 0 || o.threads < 2 || o.budget <= 0 {
		return nil, errors.New("-rounds and -time must be positive, and -threads at least 2")
	}
	return o, errors.Join(checkNames("table", o.tables, suiteNames()), checkNames("compiler", o.compilers, compilers))
}

func checkNames(kind string, given, known []string) error {
	for _, name := range given {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown %s %q; choose from %s", kind, name, strings.Join(known, ", "))
		}
	}
	return nil
}

func run(ctx context.Context) error {
	o, err := parseOptions()
	if err != nil {
		return err
	}
	b, err := newBench(o)
	if err != nil {
		return err
	}
	fmt.Println(strings.Join(b.conditions(), "\n"))
	page := report.MarkdownList(b.conditions())
	var charted, core []*report.Table
	for _, s := range suites {
		if !slices.Contains(o.tables, s.name) && (o.tables != nil || s.apps) {
			continue
		}
		tables, err := b.measure(ctx, s)
		if err != nil {
			return err
		}
		for _, t := range tables {
			fmt.Print("\n", t.Text())
			page += "\n" + t.Markdown()
		}
		if s.charted {
			charted = append(charted, tables...)
		}
		if s.core {
			core = append(core, tables...)
		}
	}
	if b.samples == 0 {
		return errors.New("no case matches")
	}
	if len(core) > 1 {
		t := together(core)
		fmt.Printf("\n%s\n%s\n", t.Title, strings.Join(t.Summary(), "\n"))
		page += fmt.Sprintf("\n### %s\n\n%s", t.Title, report.MarkdownList(t.Summary()))
	}
	var chart bytes.Buffer
	return errors.Join(report.Chart(&chart, charted), save(o.chart, chart.Bytes()), save(o.markdown, []byte(page)),
		errors.Join(b.faults...))
}

func save(path string, data []byte) error {
	if path == "" {
		return nil
	}
	return os.WriteFile(path, data, 0o644)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
