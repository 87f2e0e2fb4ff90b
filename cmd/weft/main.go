//go:build !direct

// Weft runs, checks, compares and profiles programs on the Weft OpenMP runtime. docs/command.md is its manual.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"weft/cmd/weft/internal/compare"
	"weft/cmd/weft/internal/launch"
	"weft/cmd/weft/internal/show"
	"weft/internal/version"
)

// Exit statuses, apart from a program's own and the shell's 126 and 127.
const (
	success = 0
	refused = 1 // check: Weft cannot serve the program; compare: a run failed
	trouble = 2 // bad usage, or weft itself failed
)

// A command declares its options, and returns what to do once they are parsed.
type command struct {
	name     string
	operands operands
	summary  string
	declare  func(options *flag.FlagSet) action
}

type action func(args []string) (status int, err error)

type operands string

const (
	none        operands = ""
	oneFile     operands = " PROGRAM"
	commandLine operands = " PROGRAM [ARGS...]"
)

var commands = []command{
	{"run", commandLine, "Run a program or script, and its children, on Weft", runCommand},
	{"check", oneFile, "Say whether Weft can serve a program or library, without running it", checkCommand},
	{"info", none, "Show the machine, the settings and the default team size", infoCommand},
	{"profile", commandLine, "Run a program on Weft, and show where its threads' time goes", profileCommand},
	{"compare", commandLine, "Time a program on its own runtime and on Weft", compareCommand},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("weft: ")
	status, err := dispatch(os.Args[1:])
	if err != nil {
		log.Print(show.Plain(err.Error()))
		status = trouble
	}
	if failure, ok := errors.AsType[*launch.Error](err); ok {
		status = failure.Status()
	}
	if failure, ok := errors.AsType[*compare.Failure](err); ok {
		for _, line := range failure.Errors {
			fmt.Fprintln(os.Stderr, " ", show.Plain(line))
		}
		status = refused
	}
	os.Exit(status)
}

func dispatch(args []string) (int, error) {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, overview())
		return trouble, nil
	}
	switch args[0] {
	case "--version", "-V", "version":
		fmt.Println("weft", version.Number)
		return success, nil
	case "--help", "-h", "help":
		if len(args) > 1 {
			return dispatch([]string{args[1], "--help"})
		}
		fmt.Print(overview())
		return success, nil
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		return trouble, fmt.Errorf("there is no command %q; see weft --help", args[0])
	}
	return commands[i].execute(args[1:])
}

func (c command) execute(args []string) (int, error) {
	options := flag.NewFlagSet(c.name, flag.ContinueOnError)
	options.SetOutput(io.Discard)
	act := c.declare(options)
	// Parsing stops at the program's name, since what follows belongs to the program.
	err := options.Parse(args)
	args = options.Args()
	if err == nil && c.operands == oneFile && len(args) > 1 {
		err = options.Parse(args[1:])
		args = append(args[:1], options.Args()...)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(c.help(options))
		return success, nil
	case err != nil:
	case c.operands != none && len(args) == 0:
		err = errors.New("no program was given")
	case c.operands == none && len(args) > 0, c.operands == oneFile && len(args) > 1:
		err = fmt.Errorf("unexpected argument %q", args[len(args)-1])
	default:
		return act(args)
	}
	return trouble, fmt.Errorf("%w; see weft %s --help", err, c.name)
}

func overview() string {
	var rows [][]string
	for _, c := range commands {
		rows = append(rows, []string{"", "weft " + c.name + string(c.operands), c.summary})
	}
	return "Weft is an OpenMP runtime that takes the place of libgomp, libomp and libiomp5.\n\n" + show.Table(rows) +
		"\nOptions go before PROGRAM. See them with weft COMMAND --help, and the release with weft --version.\n"
}

func (c command) help(options *flag.FlagSet) string {
	var rows [][]string
	options.VisitAll(func(option *flag.Flag) {
		value, meaning := flag.UnquoteUsage(option)
		rows = append(rows, []string{"", "--" + option.Name + " " + value, meaning})
	})
	rows = append(rows, []string{"", "--help", "show this text"})
	return fmt.Sprintf("Usage: weft %s [OPTIONS]%s\n\n%s.\n\n%s", c.name, c.operands, c.summary, show.Table(rows))
}
