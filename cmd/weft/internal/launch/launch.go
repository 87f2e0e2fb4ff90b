// Package launch starts programs on Weft, and otherwise just as the shell would have.
package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"weft/cmd/weft/internal/check"
	"weft/cmd/weft/internal/show"
)

// A Program is ready to start.
type Program struct {
	Path        string
	Args        []string // with its name
	Environment Environment
	Checked     *check.Report // nil if the program could not be read
}

// An Error is a failure to start a program.
type Error struct {
	Name string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("cannot run %s: %v", e.Name, e.Err) }

// Status is what a shell would exit with.
func (e *Error) Status() int {
	if errors.Is(e.Err, exec.ErrNotFound) || errors.Is(e.Err, fs.ErrNotExist) {
		return 127
	}
	return 126
}

// Find looks a program up as the shell does.
func Find(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err == nil || errors.Is(err, exec.ErrDot) {
		return path, nil
	}
	for errors.Unwrap(err) != nil { // the outer errors repeat the name
		err = errors.Unwrap(err)
	}
	if _, here := os.Stat(name); here == nil && errors.Is(err, exec.ErrNotFound) {
		err = fmt.Errorf("%w; for the one here, write ./%s", err, name)
	}
	return "", &Error{name, err}
}

// OnWeft prepares a command line to run on Weft, and warns of whatever Weft cannot serve.
func OnWeft(args []string) (*Program, error) {
	library, err := Library()
	if err != nil {
		return nil, err
	}
	path, err := Find(args[0])
	if err != nil {
		return nil, err
	}
	// A program that cannot be read may still run, and if not, starting it will tell why.
	checked, _ := check.Program(path, library, check.ProgramOnly)
	if checked != nil {
		for _, problem := range checked.Problems {
			log.Print(show.Plain(problem.Message))
		}
	}
	environment, err := Environment(os.Environ()).onWeft(library, checked != nil && checked.Has(check.OpenACC))
	return &Program{path, args, environment, checked}, err
}

// start calls run for the program, and again for the shell if the program is a script without a #! line.
func (p *Program) start(run func(path string, args []string) error) error {
	err := run(p.Path, p.Args)
	if errors.Is(err, syscall.ENOEXEC) && check.IsText(p.Path) {
		err = run("/bin/sh", slices.Concat([]string{"sh", p.Path}, p.Args[1:]))
	}
	if err != nil {
		return &Error{p.Args[0], err}
	}
	return nil
}

// Exec makes this process the program, so that its signals and exit status need no go-between.
func (p *Program) Exec() error {
	restoreSignals()
	return p.start(func(path string, args []string) error { return syscall.Exec(path, args, p.Environment) })
}

// An Ending is how a program ended.
type Ending struct {
	*os.ProcessState
	Signalled bool // this process was sent a signal meanwhile
}

// Run runs the program as a child with the given standard files. It passes signals on, and outlives the program.
func (p *Program) Run(stdin, stdout, stderr *os.File) (*Ending, error) {
	signals := make(chan os.Signal, len(passedOn))
	for _, s := range passedOn {
		if !wasIgnored(s) {
			signal.Notify(signals, s)
		}
	}
	defer signal.Stop(signals)

	var child *os.Process
	undo := restoreSignals(unix.SIGCHLD) // if that were ignored, there would be no status to wait for
	err := p.start(func(path string, args []string) (err error) {
		child, err = os.StartProcess(path, args, &os.ProcAttr{Env: p.Environment, Files: []*os.File{stdin, stdout, stderr}})
		return errors.Unwrap(err)
	})
	undo()
	if err != nil {
		return nil, err
	}
	var ending Ending
	ended := make(chan error)
	go func() {
		var err error
		ending.ProcessState, err = child.Wait()
		ended <- err
	}()
	for {
		select {
		case s := <-signals:
			if ending.Signalled = true; !fromKeyboard(s) {
				_ = child.Signal(s) // it may have ended
			}
		case err := <-ended:
			return &ending, err
		}
	}
}

// Status is the exit status as a shell gives it.
func (e *Ending) Status() int {
	if status := e.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return e.ExitCode()
}
