package next

import (
	"sync/atomic"

	"weft/internal/sys"
)

// Most programs have no provider, so a failed search must be as cheap to repeat as a successful one. The loader's
// count of loads can only be read under its lock. But the loader appends to a public list, and if the list ends in
// an object that is never unloaded, one load of that object's link shows that nothing has been added.

// linkMap is struct link_map, and rendezvous is struct r_debug.
type (
	linkMap struct {
		bias, _, dynamic uintptr
		next             atomic.Pointer[linkMap]
	}
	rendezvous struct {
		_                int32
		first            *linkMap
		_, _, loaderBias uintptr
	}
)

// lastPermanent is the later of the loader itself and Weft, once a walk has found it.
var lastPermanent atomic.Pointer[linkMap]

// untouched is the generation while nothing follows lastPermanent.
const untouched = ^uint64(0)

func generation() uint64 {
	if last := lastPermanent.Load(); last != nil && last.next.Load() == nil {
		return untouched
	}
	var w walk
	w.run()
	return w.generation
}

// findLastPermanent runs under the loader's lock. The list is reached through the main program.
func findLastPermanent(program, weft *dynamicSection) {
	if program.rendezvous == 0 {
		return
	}
	list := sys.At[rendezvous](program.rendezvous)
	var last *linkMap
	for link := list.first; link != nil; link = link.next.Load() {
		if link.dynamic == weft.address || link.bias == list.loaderBias {
			last = link
		}
	}
	lastPermanent.Store(last)
}
