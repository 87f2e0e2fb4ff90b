package topology

import (
	"math"
	"strings"

	"weft/internal/sys"
	"weft/internal/text"
)

// Quota is how many CPUs' worth of time the process may use, or 0 if nothing limits that. It is the tightest limit
// of the process's cgroup and of those above it, under a root as in Machine.
func Quota(root string) (cpus float64) {
	var group, directory text.Buffer
	defer group.Free()
	defer directory.Free()
	version := findGroup(root, &group)
	if version == 0 {
		return 0
	}
	below, ok := findMount(root, version, group.String(), &directory)
	for ; ok; below = below[:max(0, strings.LastIndexByte(below, '/'))] {
		var quota, period int64
		if version == 2 {
			quota, period = readNumbers(directory.String(), below, "/cpu.max")
		} else if quota, _ = readNumbers(directory.String(), below, "/cpu.cfs_quota_us"); quota > 0 {
			period, _ = readNumbers(directory.String(), below, "/cpu.cfs_period_us")
		}
		if share := float64(quota) / float64(period); quota > 0 && period > 0 && (cpus == 0 || share < cpus) {
			cpus = share
		}
		ok = below != ""
	}
	return cpus
}

// findGroup gives the path of the cgroup that governs the process's CPU time, and its version or else 0.
// Where both versions are mounted, a controller that version 1 has is absent from version 2.
func findGroup(root string, group *text.Buffer) (version int) {
	sys.ReadLines(func(line string) bool {
		hierarchy, rest, _ := strings.Cut(line, ":")
		controllers, path, _ := strings.Cut(rest, ":")
		switch {
		case listsCPU(controllers):
			version = 1
		case hierarchy == "0":
			version = 2
		default:
			return true
		}
		group.Free()
		group.Add(strings.TrimSuffix(path, "/"))
		return version != 1
	}, root, "/proc/self/cgroup")
	return version
}

// findMount gives a directory where the group or one above it is mounted, and the path from there down to the group.
func findMount(root string, version int, group string, directory *text.Buffer) (below string, found bool) {
	if group == "/.." || strings.HasPrefix(group, "/../") {
		return "", false // outside the process's cgroup namespace
	}
	start := 0
	sys.ReadLines(func(line string) bool {
		mount, filesystem, _ := strings.Cut(line, " - ")
		kind := field(filesystem, 0)
		if version == 2 && kind != "cgroup2" || version == 1 && (kind != "cgroup" || !listsCPU(field(filesystem, 2))) {
			return true
		}
		var top text.Buffer
		unescape(&top, strings.TrimSuffix(field(mount, 3), "/"))
		rest, ok := strings.CutPrefix(group, top.String())
		top.Free()
		if found = ok && (rest == "" || rest[0] == '/'); found {
			start = len(group) - len(rest)
			directory.Add(root)
			unescape(directory, field(mount, 4))
		}
		return !found
	}, root, "/proc/self/mountinfo")
	return group[start:], found
}

func listsCPU(list string) bool {
	for list != "" {
		var name string
		if name, list, _ = strings.Cut(list, ","); name == "cpu" {
			return true
		}
	}
	return false
}

// unescape undoes mountinfo's octal escapes, such as \040 for a blank.
func unescape(b *text.Buffer, path string) {
	for {
		before, after, _ := strings.Cut(path, `\`)
		b.Add(before)
		if len(after) < 3 {
			return
		}
		b.Add(" ")
		b.Bytes()[len(b.Bytes())-1] = after[0]&7<<6 | after[1]&7<<3 | after[2]&7
		path = after[3:]
	}
}

// readNumbers reads up to two positive numbers from a file. It gives 0 for anything else, such as max or -1.
func readNumbers(path ...string) (first, second int64) {
	sys.ReadLines(func(line string) bool {
		in := text.Scanner{Rest: line}
		first, _ = in.Number(1, math.MaxInt64)
		second, _ = in.Number(1, math.MaxInt64)
		return false
	}, path...)
	return first, second
}
