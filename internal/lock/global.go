package lock

import "weft/internal/sys"

// Atomic guards the atomic constructs that the CPU has no instruction for.
var Atomic Alone

// Reduction guards the original items of reductions. Compilers offer a lock of the program's for that, but a forked
// child could not tell that it must free that one.
var Reduction Alone

// Alone is a Lock that shares its cache line with nothing.
type Alone struct {
	_ sys.Pad
	Lock
	_ sys.Pad
}

var tables [32]Alone

// forkers stands in for the tables' locks while the thread holds them all. A fork handler of the program's runs then,
// if it was registered before the runtime's.
var forkers Lock

// Of is the lock for one of the runtime's tables. It may serve others too, so no lock is taken under it.
// A fork waits for it, so a child never finds a table half changed.
func Of[T any](table *T) *Lock {
	if sys.Forking() {
		return &forkers
	}
	return &tables[uint64(sys.Address(table))*sys.Golden>>32%uint64(len(tables))].Lock
}

// HoldTables comes before a fork.
func HoldTables() {
	for i := range tables {
		tables[i].Acquire(nil)
	}
}

// ReleaseTables follows in the parent.
func ReleaseTables() {
	for i := range tables {
		tables[i].Release()
	}
}

// InForkedChild frees all of these locks.
func InForkedChild() {
	Atomic.Init()
	Reduction.Init()
	for i := range tables {
		tables[i].Init()
	}
}
