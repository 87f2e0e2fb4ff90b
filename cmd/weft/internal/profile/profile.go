// Package profile runs a program under the tool in weft/internal/profile, and reports on the records that it leaves.
package profile

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"weft/cmd/weft/internal/check"
	"weft/cmd/weft/internal/launch"
	tool "weft/internal/profile"
	"weft/internal/sys"
)

// A run is what is known of the program from outside. Its times are on the records' clock.
type run struct {
	pid          int
	began, ended int64
}

// Program profiles a command line. With trace, the report can also be drawn.
func Program(program *launch.Program, trace bool) (*Report, error) {
	directory, err := os.MkdirTemp("", "weft-profile-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(directory)
	if directory, err = filepath.Abs(directory); err != nil {
		return nil, err
	}
	program.Environment = program.Environment.With(tool.DirectoryVariable, directory).With("OMP_TOOL", "enabled").
		With(tool.TraceVariable, map[bool]string{true: "1"}[trace])

	began := sys.Now()
	ending, err := program.Run(os.Stdin, os.Stdout, os.Stderr)
	if err != nil {
		return nil, err
	}
	whole := run{ending.Pid(), began, sys.Now()}
	report := &Report{Command: program.Args, Status: ending.Status(), Seconds: seconds(whole.ended - began), Processes: []*Process{}, run: whole}
	if !ending.Success() {
		report.Failure = ending.String()
	}

	files, err := os.ReadDir(directory)
	if err != nil {
		return nil, err
	}
	sources := sources{}
	for _, file := range files {
		err := withRecord(filepath.Join(directory, file.Name()), func(record *tool.Record) {
			report.Processes = append(report.Processes, summarize(record, whole, sources))
		})
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(report.Processes, func(a, b *Process) int {
		return cmp.Or(cmp.Compare(*cmp.Or(a.Rank, new(-1)), *cmp.Or(b.Rank, new(-1))), cmp.Compare(a.began, b.began), a.PID-b.PID)
	})
	return report, nil
}

func parseRank(text string) *int {
	if rank, err := strconv.Atoi(text); err == nil {
		return &rank
	}
	return nil
}

// Create opens a file that the user named for output. All ranks of an MPI job are given the same name, so each puts
// its number before the extension.
func Create(name string) (*os.File, error) {
	// In `weft profile --trace ./solver input` the name was forgotten.
	if status, err := os.Stat(name); err == nil && status.Mode().IsRegular() && status.Mode()&0o111 != 0 && !check.IsText(name) {
		return nil, fmt.Errorf("%s is a program, and will not be overwritten: the option needs a file's name before PROGRAM", name)
	}
	if rank := parseRank(tool.Rank(os.Getenv)); rank != nil && !strings.HasPrefix(name, "/dev/") {
		extension := filepath.Ext(name)
		name = fmt.Sprint(strings.TrimSuffix(name, extension), ".rank", *rank, extension)
	}
	return os.Create(name)
}

func seconds(nanoseconds int64) float64 { return float64(nanoseconds) / 1e9 }
