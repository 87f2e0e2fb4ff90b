//go:build !direct

package main

import (
	"errors"
	"flag"
	"io"
	"os"
	"strconv"

	"weft/cmd/weft/internal/check"
	"weft/cmd/weft/internal/compare"
	"weft/cmd/weft/internal/info"
	"weft/cmd/weft/internal/launch"
	"weft/cmd/weft/internal/profile"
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
		// As for ldd, a file here comes first: it may be a library, or be named like some command.
		path := args[0]
		if status, err := os.Stat(path); err != nil || status.IsDir() {
			if found, err := launch.Find(path); err == nil {
				path = found
			}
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

func infoCommand(options *flag.FlagSet) action {
	asJSON := jsonOption(options)
	return func([]string) (int, error) {
		library, err := launch.Library()
		if err != nil {
			return trouble, err
		}
		return success, show.Write(os.Stdout, info.Describe(library), *asJSON)
	}
}

func profileCommand(options *flag.FlagSet) action {
	asJSON := jsonOption(options)
	writeReport := func(r *profile.Report, w io.Writer) error { return show.Write(w, r, *asJSON) }
	outputs := []struct {
		name  *string
		write func(*profile.Report, io.Writer) error
		file  *os.File
	}{
		{options.String("output", "", "write the report to `FILE` instead of standard error"), writeReport, os.Stderr},
		{options.String("trace", "", "write Chrome trace JSON, for Perfetto, to `FILE`"), (*profile.Report).WriteTrace, nil},
		{options.String("timeline", "", "draw the threads over time in `FILE.svg`"), (*profile.Report).WriteTimeline, nil},
	}
	return func(args []string) (int, error) {
		program, err := launch.OnWeft(args)
		if err != nil {
			return trouble, err
		}
		trace := false
		for i, output := range outputs { // before the run, so that a wrong name does not waste it
			if *output.name == "" {
				continue
			}
			if outputs[i].file, err = profile.Create(*output.name); err != nil {
				return trouble, err
			}
			trace = trace || i > 0
		}
		report, err := profile.Program(program, trace)
		if err != nil {
			return trouble, err
		}
		for _, output := range outputs {
			if output.file == nil {
				continue
			}
			if err = output.write(report, output.file); output.file != os.Stderr {
				err = errors.Join(err, output.file.Close())
			}
			if err != nil {
				return trouble, err
			}
		}
		return report.Status, nil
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
