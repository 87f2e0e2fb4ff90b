package ftn

import (
	"unsafe"

	"weft/internal/alloc"
	"weft/internal/settings"
	"weft/internal/team"
)

// InitAllocator makes an allocator, or returns the null handle. It takes the thread because a trait may name the
// allocator of OMP_ALLOCATOR.
//
//weft:export omp_init_allocator
func InitAllocator(_ *team.Thread, space alloc.Space, count int32, traits *settings.Trait) alloc.Handle {
	if count < 0 || count > 0 && traits == nil {
		return alloc.Null
	}
	return alloc.New(space, unsafe.Slice(traits, count))
}

// DestroyAllocator ends an allocator.
//
//weft:export omp_destroy_allocator
func DestroyAllocator(h alloc.Handle) { h.Destroy() }

// SetDefaultAllocator sets the allocator that the null handle stands for.
//
//weft:export omp_set_default_allocator
func SetDefaultAllocator(t *team.Thread, h alloc.Handle) { t.SetAllocator(h) }

// GetDefaultAllocator is the allocator that the null handle stands for.
//
//weft:export omp_get_default_allocator __kmpc_get_default_allocator
func GetDefaultAllocator(t *team.Thread) alloc.Handle { return t.Allocator(alloc.Null) }

// Alloc returns a block, or null.
//
//weft:export omp_alloc
func Alloc(t *team.Thread, size uintptr, h alloc.Handle) uintptr {
	return t.Blocks.Allocate(t.Allocator(h), size, 0)
}

// AlignedAlloc is Alloc with a further alignment.
//
//weft:export omp_aligned_alloc
func AlignedAlloc(t *team.Thread, alignment, size uintptr, h alloc.Handle) uintptr {
	return t.Blocks.Allocate(t.Allocator(h), size, alignment)
}

// Calloc is Alloc for a zeroed array.
//
//weft:export omp_calloc
func Calloc(t *team.Thread, count, size uintptr, h alloc.Handle) uintptr {
	return AlignedCalloc(t, 0, count, size, h)
}

// AlignedCalloc is Calloc with a further alignment.
//
//weft:export omp_aligned_calloc
func AlignedCalloc(t *team.Thread, alignment, count, size uintptr, h alloc.Handle) uintptr {
	return t.Blocks.AllocateZeroed(t.Allocator(h), count, size, alignment)
}

// Realloc moves a block's contents to one of another size or allocator.
//
//weft:export omp_realloc
func Realloc(t *team.Thread, address, size uintptr, h, old alloc.Handle) uintptr {
	if address == 0 {
		return Alloc(t, size, h)
	}
	return t.Blocks.Reallocate(h, address, size, old)
}

// Free releases a block.
//
//weft:export omp_free
func Free(t *team.Thread, address uintptr, h alloc.Handle) { t.Blocks.Free(h, address) }

// Malloc returns ordinary memory. As under libomp, an empty block has an address too.
//
//weft:export kmp_malloc kmpc_malloc
func Malloc(t *team.Thread, size uintptr) uintptr { return Alloc(t, max(size, 1), alloc.DefaultMem) }

// AlignedMalloc is Malloc with an alignment, which must be a power of two.
//
//weft:export kmp_aligned_malloc kmpc_aligned_malloc
func AlignedMalloc(t *team.Thread, size, alignment uintptr) uintptr {
	return AlignedAlloc(t, alignment, max(size, 1), alloc.DefaultMem)
}

// MallocZeroed is Malloc for a zeroed array.
//
//weft:export kmp_calloc kmpc_calloc
func MallocZeroed(t *team.Thread, count, size uintptr) uintptr {
	if count == 0 || size == 0 {
		return Malloc(t, 0)
	}
	return Calloc(t, count, size, alloc.DefaultMem)
}

// Remalloc changes the size of a result of Malloc.
//
//weft:export kmp_realloc kmpc_realloc
func Remalloc(t *team.Thread, address, size uintptr) uintptr {
	if address == 0 {
		return Malloc(t, size)
	}
	return Realloc(t, address, size, alloc.Null, alloc.Null)
}

// MallocFree releases a result of Malloc.
//
//weft:export kmp_free kmpc_free
func MallocFree(t *team.Thread, address uintptr) { Free(t, address, alloc.Null) }
