package kmp

import (
	"weft/ftn"
	"weft/internal/alloc"
	"weft/internal/settings"
	"weft/internal/team"
)

// These are the routines of the API behind a global thread number. Programs call them by name as well, so a failure
// gives null here as it does there.

// InitAllocator is omp_init_allocator, for the uses_allocators clause.
//
//weft:export __kmpc_init_allocator
func InitAllocator(t *team.Thread, _ int32, space alloc.Space, count int32, traits *settings.Trait) alloc.Handle {
	return ftn.InitAllocator(t, space, count, traits)
}

// DestroyAllocator is omp_destroy_allocator.
//
//weft:export __kmpc_destroy_allocator
func DestroyAllocator(_ int32, h alloc.Handle) { h.Destroy() }

// SetDefaultAllocator is omp_set_default_allocator.
//
//weft:export __kmpc_set_default_allocator
func SetDefaultAllocator(t *team.Thread, _ int32, h alloc.Handle) { t.SetAllocator(h) }

// Alloc is omp_alloc, for the allocate clause and directive.
//
//weft:export __kmpc_alloc
func Alloc(t *team.Thread, _ int32, size uintptr, h alloc.Handle) uintptr {
	return ftn.Alloc(t, size, h)
}

// AlignedAlloc is omp_aligned_alloc.
//
//weft:export __kmpc_aligned_alloc
func AlignedAlloc(t *team.Thread, _ int32, alignment, size uintptr, h alloc.Handle) uintptr {
	return ftn.AlignedAlloc(t, alignment, size, h)
}

// Calloc is omp_calloc.
//
//weft:export __kmpc_calloc
func Calloc(t *team.Thread, _ int32, count, size uintptr, h alloc.Handle) uintptr {
	return ftn.Calloc(t, count, size, h)
}

// Realloc is omp_realloc.
//
//weft:export __kmpc_realloc
func Realloc(t *team.Thread, _ int32, address, size uintptr, h, old alloc.Handle) uintptr {
	return ftn.Realloc(t, address, size, h, old)
}

// Free is omp_free.
//
//weft:export __kmpc_free
func Free(t *team.Thread, _ int32, address uintptr, h alloc.Handle) { t.Blocks.Free(h, address) }
