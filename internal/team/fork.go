package team

import "weft/internal/sys"

// InForkedChild forgets all threads but the one that forked. What the others had is left untouched, as they may have
// been in the middle of changing it.
func InForkedChild() {
	registry.lock.Init()
	registry.threads, registry.serial = nil, nil
	clear(registry.shelves[:])
	registry.known.Store(0)
	leaving.Store(0)
	t := sys.Self[Thread]()
	if t == nil {
		return
	}
	registry.known.Store(1)
	t.parallel = nil
	for m := t.Member; m != nil; m = m.outer {
		if m.team.size > 1 {
			m.team.pool.Abandon()
		}
	}
}
