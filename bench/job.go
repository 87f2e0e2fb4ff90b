package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A job is one process: a case on a runtime, under given conditions.
type job struct {
	benchCase
	runtime  ompRuntime
	threads  int
	settings []string
	busy     bool
	byMean   bool
	dir      string // the working directory, if it matters
}

type sample struct {
	figure     float64
	lowerBound bool
	cpu        float64 // for a real program, whose figure is wall time
}

// A problem is the reason why a job gave no sample, short enough for a table's cell.
type problem struct {
	label, detail string
}

func (p *problem) Error() string { return p.label + ": " + p.detail }

const (
	unsupported  = "unsupported"
	wrongResult  = "wrong result"
	wrongLibrary = "wrong library"
	timedOut     = "timed out"
	crashed      = "crashed"
)

const (
	// meanStretch lengthens a sample by the mean, so that it spans many of the kernel's time slices.
	meanStretch = 4
	// patience is what a process gets beyond its budget before it counts as hung.
	patience = 20 * time.Second
)

// An outcome is what a process printed, and the time that it and its children took.
type outcome struct {
	output    string
	wall, cpu time.Duration
}

// execute runs the job's process. Its exit status and what the loader says become a problem.
func (j job) execute(ctx context.Context, limit time.Duration, settings []string, args ...string) (outcome, error) {
	if j.busy {
		stop, err := startSpinner(ctx)
		if err != nil {
			return outcome{}, err
		}
		defer stop()
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd := command(limited, args[0], args[1:]...)
	cmd.Env = append(cleanEnvironment(), "LD_LIBRARY_PATH="+j.runtime.dir, "OMP_NUM_THREADS="+strconv.Itoa(j.threads))
	cmd.Env = append(append(cmd.Env, j.settings...), settings...)
	cmd.Dir = j.dir
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	began := time.Now()
	err := cmd.Run()
	result := outcome{output: stdout.String(), wall: time.Since(began)}
	if state := cmd.ProcessState; state != nil {
		result.cpu = state.UserTime() + state.SystemTime()
	}
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		err = ctx.Err()
	case limited.Err() != nil:
		err = &problem{timedOut, "after " + limit.String()}
	case errors.As(err, &exit):
		err = classify(exit.ExitCode(), strings.Join(strings.Fields(stderr.String()+" ("+exit.Error()+")"), " "))
	}
	return result, err
}

func classify(status int, message string) *problem {
	const statusWrong, statusUnsupported = 3, 127 // as in harness.c
	switch {
	case status == statusWrong:
		return &problem{wrongResult, message}
	case status == statusUnsupported, strings.Contains(message, "' not found (required by"):
		return &problem{unsupported, message}
	}
	return &problem{crashed, message}
}

// runCase takes one sample from a program of cases.
func (j job) runCase(ctx context.Context, budget time.Duration) (sample, error) {
	statistic := "median"
	if j.byMean {
		statistic, budget = "mean", meanStretch*budget
	}
	result, err := j.execute(ctx, patience+4*budget, strings.Fields(j.setting),
		j.program, j.name, fmt.Sprint(budget.Seconds()), statistic)
	if err != nil {
		return sample{}, err
	}
	return parseSample(result.output, j.runtime)
}

// parseSample reads the harness's line, "FIGURE IS_LOWER_BOUND LIBRARY".
func parseSample(output string, expected ompRuntime) (sample, error) {
	fields := strings.SplitN(strings.TrimSuffix(output, "\n"), " ", 3)
	figure, err := strconv.ParseFloat(fields[0], 64)
	if err != nil || len(fields) != 3 || figure <= 0 {
		return sample{}, &problem{crashed, fmt.Sprintf("printed %q", output)}
	}
	if !expected.is(fields[2]) {
		return sample{}, &problem{wrongLibrary, fields[2]}
	}
	return sample{figure: figure, lowerBound: fields[1] == "1"}, nil
}
