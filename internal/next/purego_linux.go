//go:build !direct

package next

import (
	"runtime"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"

	"weft/internal/sys"
)

// Where the Go runtime is running, the loader is called through purego.

var (
	iteratePhdr = sync.OnceValue(func() uintptr {
		address, err := purego.Dlsym(purego.RTLD_DEFAULT, "dl_iterate_phdr")
		if err != nil {
			panic(err)
		}
		return address
	})
	visitor = sync.OnceValue(func() uintptr {
		return purego.NewCallback(func(o *object, _ uintptr, w *walk) uintptr {
			if w.visit(o) {
				return 1
			}
			return 0
		})
	})
)

func (w *walk) run() {
	purego.SyscallN(iteratePhdr(), visitor(), uintptr(unsafe.Pointer(w)))
	runtime.KeepAlive(w)
}

// A failure of dlopen or dlsym means that there is no provider, whatever its cause.

func dlopen(path *byte, mode int) uintptr {
	handle, _ := purego.Dlopen(sys.String(path), mode)
	return handle
}

func dlsym(handle uintptr, name *byte) uintptr {
	address, _ := purego.Dlsym(handle, sys.String(name))
	return address
}
