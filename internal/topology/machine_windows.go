package topology

import "weft/internal/sys"

// readGroup finds the CPUs that share a group with cpu. What it finds lacks cpu if the system does not tell.
func (m *Machine) readGroup(level Level, cpu int, group *Set) {
	relations := [Levels]sys.Relation{Cores: sys.SameCore, Caches: sys.SameCache, Nodes: sys.SameNode, Sockets: sys.SamePackage}
	sys.RelatedCPUs(relations[level], cpu, (*sys.CPUMask)(group))
}

// AddOnline adds all the CPUs that the system runs. Windows has no recorded machines, and so no root.
func (s *Set) AddOnline(string) { sys.AddActiveCPUs((*sys.CPUMask)(s)) }

// Runnable is 0, as Windows does not tell how many threads are ready to run.
func Runnable(string) int { return 0 }

// Quota is how many CPUs' worth of time the process's job may use, or 0 if nothing limits that.
func Quota(root string) float64 {
	var online Set
	online.AddOnline(root)
	return sys.JobShare() * float64(online.Count())
}
