package settings

// A Trait is an omp_alloctrait_t.
type Trait struct {
	Key   int32
	Value uintptr
}

// The keys of omp_alloctrait_key_t.
const (
	KeySyncHint = 1 + iota
	KeyAlignment
	KeyAccess
	KeyPoolSize
	KeyFallback
	KeyFallbackData
	KeyPinned
	KeyPartition
	KeyPinDevice
	KeyPreferredDevice
	KeyDeviceAccess
	KeyTargetAccess
	KeyAtomicScope
	KeyPartSize
)

// CustomAllocator is the handle of the allocator that DefaultAllocator describes.
const CustomAllocator = 1023

// DefaultAllocator is what OMP_ALLOCATOR asks for when it names a memory space.
var DefaultAllocator struct {
	Space  uintptr
	Traits []Trait
}
