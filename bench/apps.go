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

var loadedRuntime = regexp.MustCompile(`(?m)calling init: (.*/lib[gi]?omp5?(?:-\w+)?\.so[.\d]*)$`)

// findApps gives the scripts that run a real program and print a digest of its result.
func findApps(dir string) ([]benchCase, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	scripts, err := filepath.Glob(filepath.Join(dir, "*.sh"))
	if err != nil {
		return nil, err
	}
	var apps []benchCase
	for _, script := range scripts {
		name := strings.TrimSuffix(filepath.Base(script), ".sh")
		apps = append(apps, benchCase{name: name, group: appGroup, program: script})
	}
	return apps, nil
}

// runScript runs a real program in an empty directory. The loader's log shows which runtime served it.
func (j job) runScript(ctx context.Context) (result outcome, loaded []string, err error) {
	scratch, err := os.MkdirTemp("", "weft-bench")
	if err != nil {
		return result, nil, err
	}
	defer os.RemoveAll(scratch)
	if j.dir, err = os.MkdirTemp(scratch, ""); err != nil {
		return result, nil, err
	}
	settings := []string{"LD_DEBUG=libs", "LD_DEBUG_OUTPUT=" + filepath.Join(scratch, "loader")}
	if result, err = j.execute(ctx, appLimit, settings, "bash", j.program); err != nil {
		return result, nil, err
	}
	logs, err := filepath.Glob(filepath.Join(scratch, "loader.*"))
	for _, log := range logs {
		text, err := os.ReadFile(log)
		if err != nil {
			return result, nil, err
		}
		loaded = append(loaded, runtimesIn(string(text))...)
	}
	return result, loaded, err
}

func runtimesIn(loaderLog string) (files []string) {
	for _, match := range loadedRuntime.FindAllStringSubmatch(loaderLog, -1) {
		files = append(files, match[1])
	}
	return files
}

// digest is what a program prints on the system's runtime. Getting it also warms the file cache.
func (b *bench) digest(ctx context.Context, app benchCase) (string, error) {
	if digest, known := b.digests[app.name]; known {
		return digest, nil
	}
	result, _, err := job{benchCase: app, threads: b.threads}.runScript(ctx)
	if p := (*problem)(nil); errors.As(err, &p) {
		return "", &problem{unsupported, "fails on the system's runtime; are its packages installed? " + p.detail}
	}
	b.digests[app.name] = result.output
	return result.output, err
}

// runApp times a real program, in milliseconds.
func (b *bench) runApp(ctx context.Context, j job) (sample, error) {
	digest, err := b.digest(ctx, j.benchCase)
	if err != nil {
		return sample{}, err
	}
	result, loaded, err := j.runScript(ctx)
	if err != nil {
		return sample{}, err
	}
	if result.output != digest {
		return sample{}, &problem{wrongResult, fmt.Sprintf("printed %q, not %q", result.output, digest)}
	}
	return sample{figure: 1e3 * result.wall.Seconds(), cpu: 1e3 * result.cpu.Seconds()}, checkLoaded(loaded, j.runtime)
}

// checkLoaded confirms that the processes loaded the expected runtime, and no other.
func checkLoaded(loaded []string, expected ompRuntime) error {
	if len(loaded) == 0 {
		return &problem{wrongLibrary, "no OpenMP runtime was loaded"}
	}
	for _, file := range loaded {
		if !expected.is(file) {
			return &problem{wrongLibrary, file}
		}
	}
	return nil
}
