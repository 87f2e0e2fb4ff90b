// Package next finds the next definition of a symbol after Weft's own: the routine of an offload
// library that Weft stands in front of. Both of Weft's libraries use it, so it is direct code.
//
// A provider is any object loaded after Weft, in whatever scope, that is not a rival. A provider
// that has been found is kept loaded, so its addresses are cached for good. A failed search is
// cached until the set of loaded objects changes.
//
// Each platform supplies, by file suffix:
//
//	generation() uint64          not zero, and never the same for two sets of loaded objects
//	search(name string) uintptr  the first provider's definition of name, or zero
package next

import "sync/atomic"

// rivals are the symbols that mark an object as no provider. The first marks every host OpenMP
// runtime, be it a copy of Weft or one that Weft shadows; the second, a copy of libweftoffload.
var rivals = [...]string{"omp_get_thread_num", "weft_offload_library"}

// Symbol caches the lookup of one name. Any thread may use it, and none waits for another:
// a thread that holds the loader's lock must not wait for one that needs it.
type Symbol struct {
	Name string

	address  atomic.Uintptr
	missedIn atomic.Uint64 // the generation in which the last search failed
}

// Address returns the next definition, or zero if there is none yet.
func (s *Symbol) Address() uintptr {
	if address := s.address.Load(); address != 0 {
		return address
	}
	return s.resolve()
}

func (s *Symbol) resolve() uintptr {
	// Read before the search, so that an object loaded meanwhile causes another.
	now := generation()
	if s.missedIn.Load() == now {
		return 0
	}
	if address := search(s.Name); address != 0 {
		s.address.CompareAndSwap(0, address)
	} else {
		s.missedIn.Store(now)
	}
	return s.address.Load()
}
