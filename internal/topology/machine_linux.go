package topology

import (
	"math"
	"strings"

	"weft/internal/sys"
	"weft/internal/text"
)

const sysfs = "/sys/devices/system/"

// readGroup finds the CPUs that share a group with cpu. What it finds lacks cpu if the system does not tell.
func (m *Machine) readGroup(level Level, cpu int, group *Set) {
	var directory text.Buffer
	defer directory.Free()
	numbered := func(prefix string, n int) string {
		directory.Free()
		directory.Add(m.Root, sysfs, prefix)
		directory.AddInt(int64(n))
		return directory.String()
	}
	switch level {
	case Cores:
		group.read(numbered("cpu/cpu", cpu), "/topology/thread_siblings_list")
	case Sockets:
		group.read(numbered("cpu/cpu", cpu), "/topology/core_siblings_list")
	case Caches:
		const indexes = "76543210" // the kernel numbers a CPU's caches from the nearest
		for i := 0; i < len(indexes) && !group.Has(cpu); i++ {
			group.read(numbered("cpu/cpu", cpu), "/cache/index", indexes[i:i+1], "/shared_cpu_list")
		}
	case Nodes:
		var nodes Set
		nodes.read(m.Root, sysfs, "node/online")
		for node := range nodes.All {
			if group.read(numbered("node/node", node), "/cpulist"); group.Has(cpu) {
				return
			}
		}
	}
}

// read replaces the set with a file's list. It is empty if there is none.
func (s *Set) read(path ...string) {
	clear(s[:])
	sys.ReadLines(func(line string) bool {
		if !s.AddList(line) {
			clear(s[:])
		}
		return false
	}, path...)
}

// AddOnline adds all the CPUs that the system says it runs, under a root as in Machine.
func (s *Set) AddOnline(root string) {
	sys.ReadLines(s.AddList, root, sysfs, "cpu/online")
}

// Runnable is how many threads of the whole system are running or ready to, or 0 if it does not tell.
func Runnable(root string) (threads int) {
	sys.ReadLines(func(line string) bool {
		count, _, _ := strings.Cut(field(line, 3), "/")
		threads, _ = scanInt(&text.Scanner{Rest: count}, 0, math.MaxInt32)
		return false
	}, root, "/proc/loadavg")
	return threads
}

// field is one of a line's fields, which are set apart by single blanks and counted from 0.
func field(line string, n int) (found string) {
	for range n + 1 {
		found, line, _ = strings.Cut(line, " ")
	}
	return found
}
