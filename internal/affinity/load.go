package affinity

import (
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/topology"
)

// loadLifetime is the nanoseconds for which one look at the load serves. A look takes some microseconds.
const loadLifetime = 10e6

// The latest look. Threads that race to renew it all store values that are good enough.
var load struct {
	expires        atomic.Int64
	online, others atomic.Int32
}

// FreeCPUs estimates how many of the process's CPUs no other thread wants, from 1 up. The caller's threads do not
// count as others: awake tells how many of them, itself included, are running or spinning.
func FreeCPUs(awake func() int32) int32 {
	if now := sys.Now(); now >= load.expires.Load() {
		root := settings.Global.Machine.Root
		if load.online.Load() == 0 {
			var online topology.Set
			online.AddOnline(root)
			load.online.Store(max(int32(online.Count()), settings.Global.Procs))
		}
		load.others.Store(max(0, int32(topology.Runnable(root))-awake()))
		load.expires.Store(now + loadLifetime)
	}
	return max(1, min(settings.Global.Procs, load.online.Load()-load.others.Load()))
}
