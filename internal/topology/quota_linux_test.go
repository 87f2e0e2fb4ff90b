package topology

import (
	"math"
	"strings"
	"testing"

	"weft/internal/fuzz"
)

const (
	otherMount = "22 28 0:21 / /proc rw,nosuid,nodev,noexec,relatime shared:12 - proc proc rw\n"
	mountV2    = "35 24 0:30 / /sys/fs/cgroup rw,nosuid,nodev,noexec,relatime shared:9 - cgroup2 cgroup2 rw,nsdelegate\n"
	mountsV1   = "30 25 0:26 / /sys/fs/cgroup/unified rw,relatime shared:5 - cgroup2 cgroup2 rw\n" +
		"33 25 0:29 / /sys/fs/cgroup/cpuset rw,relatime shared:14 - cgroup cgroup rw,cpuset\n" +
		"34 25 0:30 / /sys/fs/cgroup/cpu,cpuacct rw,relatime shared:15 - cgroup cgroup rw,cpu,cpuacct\n"
)

func TestQuota(t *testing.T) {
	for _, c := range []struct {
		name, groups, mounts string
		files                map[string]string // under /sys/fs/cgroup
		want                 float64
	}{
		{"no cgroups", "", "", nil, 0},
		{"a container with its own namespace", "0::/\n", otherMount + mountV2, map[string]string{"cpu.max": "150000 100000\n"}, 1.5},
		{"no limit", "0::/user.slice\n", mountV2, map[string]string{"user.slice/cpu.max": "max 100000\n"}, 0},
		{"a pod that is tighter than its container", "0::/kubepods.slice/pod1.slice/cri:a b.scope\n", mountV2, map[string]string{
			"kubepods.slice/cpu.max": "max 100000\n", "kubepods.slice/pod1.slice/cpu.max": "100000 50000\n",
			"kubepods.slice/pod1.slice/cri:a b.scope/cpu.max": "400000 100000\n", "other.slice/cpu.max": "1000 100000\n"}, 2},
		{"a group without the controller", "0::/job/step\n", mountV2, map[string]string{"job/cpu.max": "25000 100000\n"}, 0.25},
		{"version 1 beside version 2", "5:cpuset:/x\n4:cpu,cpuacct:/a/b\n0::/x\n", mountsV1, map[string]string{
			"cpu,cpuacct/a/b/cpu.cfs_quota_us": "-1\n", "cpu,cpuacct/a/b/cpu.cfs_period_us": "100000\n",
			"cpu,cpuacct/a/cpu.cfs_quota_us": "300000\n", "cpu,cpuacct/a/cpu.cfs_period_us": "100000\n",
			"unified/x/cpu.max": "1000 100000\n"}, 3},
		{"a container that mounts only its own group", "3:cpuacct,cpu:/docker/abc/inner\n",
			"9 8 0:9 /docker/ab /sys/fs/cgroup/wrong ro - cgroup cgroup rw,cpu\n9 8 0:9 /docker/abc /sys/fs/cgroup/cpu ro master:3 - cgroup cgroup rw,cpuacct,cpu\n",
			map[string]string{"cpu/inner/cpu.cfs_quota_us": "50000\n", "cpu/inner/cpu.cfs_period_us": "10000\n"}, 5},
		{"escapes, after a long line", "0::/a b/c\n", strings.Repeat("x", 20000) + "\n" + `9 8 0:9 /a\040b /sys/fs/cgroup/x\134y rw - cgroup2 none rw`,
			map[string]string{`x\y/c/cpu.max`: "700000 100000"}, 7},
		{"a group outside the namespace", "0::/../sibling\n", mountV2, map[string]string{"cpu.max": "100000 100000\n"}, 0},
		{"no period", "0::/\n", mountV2, map[string]string{"cpu.max": "100000 0\n"}, 0},
	} {
		root := t.TempDir()
		write(t, root, "proc/self/cgroup", c.groups)
		write(t, root, "proc/self/mountinfo", c.mounts)
		for path, content := range c.files {
			write(t, root, "sys/fs/cgroup/"+path, content)
		}
		if got := Quota(root); got != c.want {
			t.Errorf("%s: the quota is %v, want %v", c.name, got, c.want)
		}
	}
}

// The input is the groups, the mounts and the limit, with | between them.
func FuzzQuota(f *testing.F) {
	root := f.TempDir()
	samples := []string{"0::/a/b\n|" + mountV2 + "|200000 100000\n", "4:cpu,cpuacct:/a\n|" + mountsV1 + "|50000\n",
		`0::/a|1 2 0:3 /\141 /sys/fs/cgroup/\141 rw - cgroup2 none rw|5 1`}
	fuzz.Strings(f, 500, samples, func(t *testing.T, input string) {
		groups, rest, _ := strings.Cut(input, "|")
		mounts, limit, _ := strings.Cut(rest, "|")
		write(t, root, "proc/self/cgroup", groups)
		write(t, root, "proc/self/mountinfo", mounts)
		for _, path := range []string{"a/cpu.max", "cpu,cpuacct/a/cpu.cfs_quota_us", "cpu,cpuacct/a/cpu.cfs_period_us"} {
			write(t, root, "sys/fs/cgroup/"+path, limit)
		}
		if quota := Quota(root); !(quota >= 0 && quota <= math.MaxInt64) {
			t.Errorf("the quota is %v", quota)
		}
	})
}
