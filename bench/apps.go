package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	appGroup = "apps"
	// appLimit cuts off a program that a spinning runtime has brought to a crawl.
	appLimit = 30 * time.Second
)

var (
	appHeader     = regexp.MustCompile(`(?m)^# needs:`)
	loadedRuntime = regexp.MustCompile(`(?m)calling init: (.*/lib[gi]?omp5?(?:-\w+)?\.so[.\d]*)$`)
)

// findApps gives the scripts that run a real program and print a digest of its result.
func findApps(dir string) ([]benchCase, error) {
	scripts, err := filepath.Glob(filepath.Join(dir, "*.sh"))
	if err != nil {
		return nil, err
	}
	var apps []benchCase
	for _, script := range scripts {
		text, err := os.ReadFile(script)
		if err != nil {
			return nil, err
		}
		if appHeader.Match(text) {
			apps = append(apps, benchCase{name: strings.TrimSuffix(filepath.Base(script), ".sh"), group: appGroup, program: script})
		}
	}
	return apps, nil
}

// digest is what a program prints on the system's runtime. Getting it also warms the file cache.
func (b *bench) digest(ctx context.Context, app benchCase) (string, error) {
	if digest, known := b.digests[app.name]; known {
		return digest, nil
	}
	result, err := job{threads: b.threads}.execute(ctx, appLimit, nil, "bash", app.program)
	if p := (*problem)(nil); errors.As(err, &p) {
		return "", &problem{unsupported, "fails on the system's runtime; are its packages installed? " + p.detail}
	}
	b.digests[app.name] = result.output
	return result.output, err
}

// runApp times a real program, in milliseconds. The loader's log shows which runtime served it.
func (b *bench) runApp(ctx context.Context, j job) (sample, error) {
	digest, err := b.digest(ctx, j.benchCase)
	if err != nil {
		return sample{}, err
	}
	scratch, err := os.MkdirTemp("", "weft-bench")
	if err != nil {
		return sample{}, err
	}
	defer os.RemoveAll(scratch)
	settings := []string{"LD_DEBUG=libs", "LD_DEBUG_OUTPUT=" + filepath.Join(scratch, "loader"), "TMPDIR=" + scratch}
	result, err := j.execute(ctx, appLimit, settings, "bash", j.program)
	if err != nil {
		return sample{}, err
	}
	if result.output != digest {
		return sample{}, &problem{wrongResult, fmt.Sprintf("printed %q, not %q", result.output, digest)}
	}
	return sample{figure: 1e3 * result.wall.Seconds(), cpu: 1e3 * result.cpu.Seconds()}, checkLoaded(scratch, j.runtime)
}

// checkLoaded confirms that the processes loaded the expected runtime, and no other.
func checkLoaded(dir string, expected ompRuntime) error {
	logs, err := filepath.Glob(filepath.Join(dir, "loader.*"))
	if err != nil {
		return err
	}
	err = &problem{wrongLibrary, "no OpenMP runtime was loaded"}
	for _, log := range logs {
		text, readErr := os.ReadFile(log)
		if readErr != nil {
			return readErr
		}
		for _, match := range loadedRuntime.FindAllSubmatch(text, -1) {
			if !expected.is(string(match[1])) {
				return &problem{wrongLibrary, string(match[1])}
			}
			err = nil
		}
	}
	return err
}
