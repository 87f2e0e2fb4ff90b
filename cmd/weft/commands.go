package main

import (
	"errors"
	"flag"
	"os"
	"strconv"

	"weft/cmd/weft/internal/check"
	"weft/cmd/weft/internal/compare"
	"weft/cmd/weft/internal/launch"
	"weft/cmd/weft/internal/show"
)

func jsonOption(options *flag.FlagSet) *bool { return options.Bool("json", false, "report in JSON") }

func runCommand(*flag.FlagSet) action {
	return func(args []string) (int, error) {
		program, err := launch.OnWeft(args)
		if err != nil {
			return trouble, err
		}
		return trouble, program.Exec()
	}
}

func checkCommand(options *flag.FlagSet) action {
	asJSON := jsonOption(options)
	return func(args []string) (int, error) {
		library, err := launch.Library()
		if err != nil {
			return trouble, err
		}
		path, err := launch.Find(args[0])
		if err != nil { // a library need not be executable, or on the search path
			path = args[0]
		}
		report, err := check.Program(path, library, check.AndLibraries)
		if err != nil {
			return trouble, err
		}
		status := refused
		if report.Served {
			status = success
		}
		return status, show.Write(os.Stdout, report, *asJSON)
	}
}

func compareCommand(options *flag.FlagSet) action {
	asJSON, runs := jsonOption(options), 0
	options.Func("runs", "time `N` runs on each runtime, instead of ten seconds' worth", func(text string) (err error) {
		if runs, err = strconv.Atoi(text); err != nil || runs < 1 {
			return errors.New("it must be a positive whole number")
		}
		return nil
	})
	return func(args []string) (int, error) {
		report, err := compare.Program(args, runs)
		if err != nil {
			return trouble, err
		}
		return success, show.Write(os.Stdout, report, *asJSON)
	}
}
