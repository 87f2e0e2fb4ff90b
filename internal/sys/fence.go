package sys

// A Scope is the set of observers for which a fence orders memory.
type Scope uint8

// Each scope orders all of a thread's earlier accesses before its later ones, as other host threads see them.
const (
	Block  Scope = iota // the threads of a team
	Device              // all threads of the program
	System              // devices too, and non-temporal stores
)
