package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// fakeRuntime has a file of libgomp's name, which nothing loads.
func fakeRuntime(t *testing.T) ompRuntime {
	dir := t.TempDir()
	write(t, filepath.Join(dir, gnuName), "")
	return ompRuntime{"fake", dir}
}

func labelOf(err error) string {
	if p := (*problem)(nil); errors.As(err, &p) {
		return p.label
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func TestRunCase(t *testing.T) {
	t.Setenv("OMP_WAIT_POLICY", "passive")
	other := fakeRuntime(t).file()
	for _, c := range []struct {
		script  string
		want    sample
		problem string
	}{
		{`echo "$OMP_NUM_THREADS.5$OMP_WAIT_POLICY 0 $LD_LIBRARY_PATH/libgomp.so.1"`, sample{figure: 2.5}, ""},
		{`echo "7 1 $LD_LIBRARY_PATH/libgomp.so.1"`, sample{figure: 7, lowerBound: true}, ""},
		{"echo 7 0 " + other, sample{}, wrongLibrary},
		{"exit 3", sample{}, wrongResult},
		{"exit 127", sample{}, unsupported},
		{`echo "version 'OMP_5.0.1' not found (required by x)" >&2; exit 1`, sample{}, unsupported},
		{"kill -KILL $$", sample{}, crashed},
		{"true", sample{}, crashed},
	} {
		j := job{runtime: fakeRuntime(t), threads: 2}
		j.program = write(t, filepath.Join(t.TempDir(), "cases"), "#!/bin/sh\n"+c.script)
		if got, err := j.runCase(t.Context(), time.Millisecond); got != c.want || labelOf(err) != c.problem {
			t.Errorf("%s: got %+v, %v; want %+v, %q", c.script, got, err, c.want, c.problem)
		}
	}
}

func TestHungJobTimesOut(t *testing.T) {
	_, err := job{busy: true}.execute(t.Context(), 20*time.Millisecond, nil, "sleep", "100")
	if labelOf(err) != timedOut {
		t.Errorf("got %v, want a time-out", err)
	}
}

func TestCheckLoaded(t *testing.T) {
	r := fakeRuntime(t)
	own := "  12:\tcalling init: " + r.file() + "\n"
	unrelated := "  12:\tcalling init: /lib/libfftw3_omp.so.3\n"
	for log, want := range map[string]string{
		unrelated + own: "",
		unrelated:       wrongLibrary,
		own + "  12:\tcalling init: /wheel/libgomp-a34b3233.so.1\n": wrongLibrary,
	} {
		if err := checkLoaded(runtimesIn(log), r); labelOf(err) != want {
			t.Errorf("%q: got %v, want %q", log, err, want)
		}
	}
}
