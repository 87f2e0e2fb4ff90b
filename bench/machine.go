package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// confine keeps the calling goroutine, and so every process that it starts, on the first n CPUs
// that it may use. It returns their numbers.
func confine(n int) ([]int, error) {
	runtime.LockOSThread()
	var allowed, chosen unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return nil, err
	}
	if allowed.Count() < n {
		return nil, fmt.Errorf("%d threads need as many CPUs, and there are %d", n, allowed.Count())
	}
	var cpus []int
	for cpu := 0; len(cpus) < n; cpu++ {
		if allowed.IsSet(cpu) {
			chosen.Set(cpu)
			cpus = append(cpus, cpu)
		}
	}
	return cpus, unix.SchedSetaffinity(0, &chosen)
}

func cpuModel() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // without it, or without a model in it, the CPU is unknown
	if match := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); match != nil {
		return string(match[1])
	}
	return runtime.GOARCH
}

// command prepares a process that ends, with all that it started, when the context does.
func command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = time.Second
	return cmd
}

// startSpinner starts a process that takes all the CPU time it can get, until stop is called.
// It has a session of its own, like a job in another terminal: Linux shares time among sessions
// first (autogroup, in sched(7)), so the spinner gets a whole CPU and the team crowds onto the rest.
func startSpinner(ctx context.Context) (stop func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	spinner := command(ctx, "sh", "-c", "while :; do :; done")
	spinner.SysProcAttr.Setpgid, spinner.SysProcAttr.Setsid = false, true
	if err := spinner.Start(); err != nil {
		cancel()
		return nil, err
	}
	return func() {
		cancel()
		_ = spinner.Wait() // it reports the kill
	}, nil
}
