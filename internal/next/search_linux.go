package next

import "weft/internal/sys"

// dlsym(RTLD_NEXT) alone will not do: it stops at a shadowed runtime, and sees nothing that was
// loaded with RTLD_LOCAL, as Python loads its modules. Nor can each object be opened and asked,
// because dlopen runs constructors that have not had their turn. So the provider is chosen from
// the objects' symbol tables, and only it is opened.

const (
	rtldLazy   = 0x1
	rtldNoload = 0x4
	pathMax    = 4096
	nameMax    = 128
)

// A walk visits the loaded objects in load order. Without a name it reads only the generation.
type walk struct {
	name       string
	program    dynamicSection // of the first object
	pastSelf   bool
	found      bool
	generation uint64
	path       *[pathMax]byte // receives the provider's path
}

// self marks the object that holds this package.
var self byte

// visit is the body of the callback of dl_iterate_phdr, which keeps objects from being unloaded
// meanwhile. It reports whether the walk is over.
func (w *walk) visit(o *object) bool {
	if w.name == "" {
		w.generation = o.adds
		return true
	}
	table := o.dynamicSection()
	if !w.pastSelf {
		if w.program.address == 0 {
			w.program = table
		}
		if w.pastSelf = o.contains(sys.Address(&self)); w.pastSelf {
			findLastPermanent(&w.program, &table)
		}
		return false
	}
	if !table.defines(w.name) {
		return false
	}
	for _, rival := range &rivals {
		if table.defines(rival) {
			return false
		}
	}
	copy(w.path[:pathMax-1], sys.String(o.path))
	w.found = true
	return true
}

// First is the first definition of name in any object but a rival, be it loaded before Weft or after.
// If there is none, it does not wait for the loader's lock, as dlsym would.
func First(name string) uintptr { return searchFrom(name, true) }

func search(name string) uintptr { return searchFrom(name, false) }

func searchFrom(name string, start bool) uintptr {
	var path [pathMax]byte
	w := walk{name: name, path: &path, pastSelf: start}
	w.run()
	if !w.found {
		return 0
	}
	// This waits for a dlopen in progress on another thread, so the provider is initialised when
	// it returns. The handle is never closed. The program's own path is empty, which dlopen takes for that.
	handle := dlopen(&path[0], rtldLazy|rtldNoload)
	if handle == 0 {
		return 0
	}
	var terminated [nameMax]byte
	copy(terminated[:nameMax-1], name)
	return dlsym(handle, &terminated[0])
}
