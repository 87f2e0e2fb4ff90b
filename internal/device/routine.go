package device

import (
	"weft/internal/next"
	"weft/internal/sys"
)

// A Routine is one of the offload library's.
type Routine struct{ symbol next.Symbol }

// The routines for device memory. Where there is one it serves every device, the host included.
var (
	Alloc           = Routine{next.Symbol{Name: "omp_target_alloc"}}
	Free            = Routine{next.Symbol{Name: "omp_target_free"}}
	IsPresent       = Routine{next.Symbol{Name: "omp_target_is_present"}}
	IsAccessible    = Routine{next.Symbol{Name: "omp_target_is_accessible"}}
	MappedPointer   = Routine{next.Symbol{Name: "omp_get_mapped_ptr"}}
	Associate       = Routine{next.Symbol{Name: "omp_target_associate_ptr"}}
	Disassociate    = Routine{next.Symbol{Name: "omp_target_disassociate_ptr"}}
	Memcpy          = Routine{next.Symbol{Name: "omp_target_memcpy"}}
	MemcpyAsync     = Routine{next.Symbol{Name: "omp_target_memcpy_async"}}
	MemcpyRect      = Routine{next.Symbol{Name: "omp_target_memcpy_rect"}}
	MemcpyRectAsync = Routine{next.Symbol{Name: "omp_target_memcpy_rect_async"}}
	Memset          = Routine{next.Symbol{Name: "omp_target_memset"}}
	MemsetAsync     = Routine{next.Symbol{Name: "omp_target_memset_async"}}
)

// maxArguments is as many as omp_target_memcpy_rect_async has.
const maxArguments = 13

// Exists reports whether an offload library has the routine. Once true, it stays so.
func (r *Routine) Exists() bool { return r.symbol.Address() != 0 }

// Call calls a routine that exists, with at least two arguments.
func (r *Routine) Call(arguments ...uintptr) uintptr {
	var words [maxArguments]uintptr
	count := copy(words[:], arguments)
	return sys.CallMany(r.symbol.Address(), words[0], words[1], words[2:count])
}
