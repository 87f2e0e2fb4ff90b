// Package compare times a program on its own runtime and on Weft.
package compare

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"weft/cmd/weft/internal/launch"
	"weft/cmd/weft/internal/show"
)

// Without a number of runs, pairs are timed until the budget is spent, within these bounds.
const (
	fewestRuns = 6 // fewer give no 95% interval
	mostRuns   = 50
	budget     = 10 * time.Second
)

// Program times a command line the given number of times on each runtime, or a fitting number for 0.
func Program(args []string, runs int) (*Report, error) {
	onWeft, err := launch.OnWeft(args)
	if err != nil {
		return nil, err
	}
	own := *onWeft
	own.Environment = os.Environ()
	report := &Report{Command: args, Own: Side{Runtime: "own runtime"}, Weft: Side{Runtime: "Weft"}}
	if checked := onWeft.Checked; checked != nil && checked.OnWeft() {
		return nil, fmt.Errorf("%s already runs on Weft (%s), so there is nothing to compare", args[0], checked.Runtimes[0].Path)
	} else if checked != nil && len(checked.Runtimes) > 0 {
		report.Own.Runtime = checked.Runtimes[0].Name
	}

	files, err := openFiles()
	if err != nil {
		return nil, err
	}
	defer files.close()
	programs, sides := [2]*launch.Program{&own, onWeft}, [2]*Side{&report.Own, &report.Weft}
	var began time.Time
	enough := func(pairs int) bool {
		if runs > 0 {
			return pairs == runs
		}
		return pairs == mostRuns || pairs >= fewestRuns && time.Since(began) > budget
	}
	// Pair -1 warms the file cache and is not counted. The order alternates, so that drift favours neither.
	for pair := -1; !enough(pair); pair++ {
		if pair == 0 {
			began = time.Now()
		}
		for turn := range sides {
			i := (pair + turn) & 1
			progress(label(pair, runs) + " on " + sides[i].Runtime)
			seconds, cpuSeconds, err := files.time(programs[i], sides[i].Runtime)
			progress("")
			if err != nil {
				return nil, err
			}
			if pair >= 0 {
				sides[i].Seconds = append(sides[i].Seconds, seconds)
				sides[i].CPUSeconds = append(sides[i].CPUSeconds, cpuSeconds)
			}
		}
	}
	report.conclude()
	return report, nil
}

func label(pair, runs int) string {
	switch {
	case pair < 0:
		return "warming up"
	case runs > 0:
		return fmt.Sprintf("run %d of %d", pair+1, runs)
	}
	return fmt.Sprintf("run %d of %d to %d", pair+1, max(pair+1, fewestRuns), mostRuns)
}

// progress replaces the last line of a terminal.
func progress(line string) {
	if _, err := unix.IoctlGetTermios(unix.Stderr, unix.TCGETS); err == nil {
		fmt.Fprint(os.Stderr, "\r\x1b[K", show.Plain(line))
	}
}

// files are the standard files of every run.
type files struct {
	null, input, errors *os.File
	inputStart          int64
}

func openFiles() (*files, error) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	f := &files{null: null, input: null}
	if status, err := os.Stdin.Stat(); err == nil && status.Mode().IsRegular() {
		f.input = os.Stdin
		if f.inputStart, err = os.Stdin.Seek(0, io.SeekCurrent); err != nil {
			return nil, err
		}
	} else if err == nil && status.Mode()&os.ModeNamedPipe != 0 {
		log.Print("a pipe cannot be read again for each run, so the program gets no input; use < FILE if it needs some")
	}
	if f.errors, err = os.CreateTemp("", "weft-compare-"); err != nil {
		return nil, err
	}
	return f, os.Remove(f.errors.Name())
}

func (f *files) close() {
	f.null.Close()
	f.errors.Close()
}

// A Failure is a run that did not succeed.
type Failure struct {
	Message string
	Errors  []string // the last lines of its standard error
}

func (f *Failure) Error() string { return f.Message }

func (f *files) time(program *launch.Program, runtime string) (seconds, cpuSeconds float64, err error) {
	_, inputErr := f.input.Seek(f.inputStart, io.SeekStart)
	_, errorsErr := f.errors.Seek(0, io.SeekStart)
	if err := errors.Join(inputErr, errorsErr, f.errors.Truncate(0)); err != nil {
		return 0, 0, err
	}
	began := time.Now()
	ending, err := program.Run(f.input, f.null, f.errors)
	seconds = time.Since(began).Seconds()
	if err != nil {
		return 0, 0, err
	}
	if ending.Signalled {
		return 0, 0, &Failure{Message: "interrupted"}
	}
	if !ending.Success() {
		return 0, 0, &Failure{fmt.Sprintf("%s failed on %s: %v", program.Args[0], runtime, ending), f.lastErrors()}
	}
	return seconds, (ending.UserTime() + ending.SystemTime()).Seconds(), nil
}

func (f *files) lastErrors() []string {
	tail := make([]byte, 2000)
	size, _ := f.errors.Seek(0, io.SeekEnd)
	n, _ := f.errors.ReadAt(tail, max(0, size-int64(len(tail))))
	return strings.FieldsFunc(string(tail[:n]), func(r rune) bool { return r == '\n' })
}
