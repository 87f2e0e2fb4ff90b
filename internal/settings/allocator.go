package settings

// A Trait is an omp_alloctrait_t.
type Trait struct {
	Key   int32
	Value uintptr
}

// CustomAllocator is the handle of the allocator that DefaultAllocator describes.
const CustomAllocator = 1023

// DefaultAllocator is what OMP_ALLOCATOR asks for when it names a memory space.
var DefaultAllocator struct {
	Space  uintptr
	Traits []Trait
}
