package topology

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"weft/internal/fuzz"
	"weft/internal/text"
)

func write(t testing.TB, root, path, content string) {
	t.Helper()
	path = filepath.Join(root, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func shown(show func(*text.Buffer)) string {
	var b text.Buffer
	defer b.Free()
	show(&b)
	return string(b.Bytes())
}

func setOf(t testing.TB, list string) (s Set) {
	t.Helper()
	if !s.AddList(list) {
		t.Fatalf("%q is not a list", list)
	}
	return s
}

// unpack makes a sysfs tree of a recording, as testdata/README.md describes it.
func unpack(t testing.TB, recording string) *Machine {
	m := &Machine{Root: t.TempDir()}
	var nodes Set
	for line := range strings.Lines(recording) {
		name, lists, _ := strings.Cut(strings.TrimSpace(line), " ")
		var node int
		if _, err := fmt.Sscanf(name, "node%d", &node); err == nil {
			nodes.Add(node)
			write(t, m.Root, sysfs+"node/"+name+"/cpulist", lists+"\n")
			write(t, m.Root, sysfs+"node/online", shown(nodes.Show)+"\n")
		} else if name == "online" {
			write(t, m.Root, sysfs+"cpu/online", lists+"\n")
		} else if name != "#" {
			for list := range strings.FieldsSeq(lists) {
				group := setOf(t, list)
				for cpu := range group.All {
					write(t, m.Root, fmt.Sprint(sysfs, "cpu/cpu", cpu, "/", name), list+"\n")
				}
			}
		}
	}
	m.CPUs.AddOnline(m.Root)
	return m
}

func recorded(t testing.TB, name string) *Machine {
	recording, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return unpack(t, string(recording))
}

// small has two sockets of two cores of two threads, numbered as on x86.
func small(t testing.TB) *Machine {
	return unpack(t, "online 0-7\ntopology/thread_siblings_list 0,4 1,5 2,6 3,7\ntopology/core_siblings_list 0,2,4,6 1,3,5,7")
}

func counts(m *Machine) (n [Levels]int) {
	for level := range Levels {
		n[level] = m.Count(level)
	}
	return n
}

func placesOf(m *Machine, value string) string {
	var p Places
	defer p.Free()
	p.Parse(m, value)
	return shown(p.Show)
}

func TestRecordedMachines(t *testing.T) {
	for _, c := range []struct {
		name          string
		counts        [Levels]int // of threads, cores, caches, nodes and sockets
		value, places string
	}{
		{"epyc", [Levels]int{96, 48, 16, 8, 2}, "ll_caches(2:8)", "{0:3,48:3},{24:3,72:3}"},
		{"xeon", [Levels]int{64, 32, 4, 3, 4}, "cores(3)", "{0,32},{4,36},{8,40}"},
		{"power7", [Levels]int{64, 16, 16, 1, 16}, "cores(2)", "{0:4},{4:4}"},
		{"s390", [Levels]int{17, 17, 7, 7, 7}, "sockets(2)", "{1:2},{3:3}"},
		{"arm", [Levels]int{8, 8, 1, 3, 3}, "sockets", "{0:3},{3:4},{7}"},
		{"sparc", [Levels]int{6, 6, 6, 6, 6}, "numa_domains(3)", "{6},{7},{10}"},
	} {
		m := recorded(t, c.name)
		if got := counts(m); got != c.counts {
			t.Errorf("%s has %v groups, want %v", c.name, got, c.counts)
		}
		if got := placesOf(m, c.value); got != c.places {
			t.Errorf("%s: %s is %s, want %s", c.name, c.value, got, c.places)
		}
	}
}

func TestMoreCPUsThanACPUSetHolds(t *testing.T) {
	recording := "online 0-4095\nnode0 0-2047\nnode1 2048-4095\ntopology/thread_siblings_list"
	for core := range 8 {
		recording += fmt.Sprintf(" %d,%d", 2044+core, 4088+core)
	}
	m := unpack(t, recording)
	if got, want := counts(m), [Levels]int{4096, 4088, 1, 2, 1}; got != want {
		t.Errorf("has %v groups, want %v", got, want)
	}
	m = &Machine{Root: m.Root, CPUs: setOf(t, "1000,2046-2049,4090")}
	for value, want := range map[string]string{
		"cores":             "{1000},{2046,4090},{2047},{2048},{2049}",
		"numa_domains":      "{1000,2046:2},{2048:2,4090}",
		"{0:1024}:4:1024":   "{1000},{2046:2},{2048:2},{4090}",
		"{4090}:2:-3090, 7": "{4090},{1000}",
	} {
		if got := placesOf(m, value); got != want {
			t.Errorf("%s is %s, want %s", value, got, want)
		}
	}
}

func TestNarrow(t *testing.T) {
	epyc := recorded(t, "epyc")
	for subset, want := range map[string]string{
		"1t": "0-47", "1s,2c@1,1T@1": "49-50", "1t, 1 cores": "0,24", "1s@1": "24-47,72-95", "*c,9t": "0-95",
		"1n,1t": "0-5,24-29", "1s,2ll_cache,1c,1t": "0,3", ":3t": "0-1,48", ":25c,1s": "0-23,48-71",
		"": "", "2": "", "0c": "", "1c,2c": "", "1s@2": "", "1x": "", "1t,": "",
	} {
		m := Machine{Root: epyc.Root, CPUs: epyc.CPUs}
		ok := m.Narrow(subset)
		if got := shown(m.CPUs.Show); ok != (want != "") || ok && got != want || !ok && m.CPUs != epyc.CPUs {
			t.Errorf("%q gives %v and %s, want %q", subset, ok, got, want)
		}
	}
}

func TestRunnable(t *testing.T) {
	root := t.TempDir()
	if got := Runnable(root); got != 0 {
		t.Errorf("%d threads without the file", got)
	}
	write(t, root, "proc/loadavg", "0.52 1.58 2.59 17/1204 40321\n")
	if got := Runnable(root); got != 17 {
		t.Errorf("%d threads, want 17", got)
	}
}

// Whatever the files hold, each level puts each CPU in exactly one group.
func FuzzSysfs(f *testing.F) {
	root := small(f).Root
	fuzz.Strings(f, 200, []string{"0,4\n", "0-3,6-7\n", "0-8191", "", strings.Repeat("0,", 3000) + "1"}, func(t *testing.T, content string) {
		for _, path := range []string{"cpu/cpu0/topology/thread_siblings_list", "cpu/cpu1/topology/core_siblings_list",
			"cpu/cpu2/cache/index3/shared_cpu_list", "node/node0/cpulist", "../../../proc/loadavg"} {
			write(t, root, sysfs+path, content)
		}
		write(t, root, sysfs+"node/online", "0")
		m := Machine{Root: root, CPUs: setOf(t, "0-7")}
		defer m.Free()
		for level := range Levels {
			var p Places
			var all Set
			p.SetGroups(&m, level)
			total := 0
			for place := range p.Len() {
				cpus := p.At(place)
				all.Join(&cpus)
				total += cpus.Count()
			}
			if all != m.CPUs || total != 8 || Runnable(root) < 0 {
				t.Errorf("%v are %s", level, shown(p.Show))
			}
			p.Free()
		}
	})
}
