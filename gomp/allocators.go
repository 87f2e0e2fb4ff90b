package gomp

import (
	"weft/internal/alloc"
	"weft/internal/team"
)

// Alloc serves the allocate clause and directive.
//
//weft:export GOMP_alloc
func Alloc(t *team.Thread, alignment, size uintptr, h alloc.Handle) uintptr {
	return t.Blocks.MustAllocate(t.Allocator(h), size, alignment)
}

// Free releases a result of Alloc.
//
//weft:export GOMP_free
func Free(t *team.Thread, address uintptr, h alloc.Handle) { t.Blocks.Free(h, address) }

// AddAlloc notes that an allocatable variable's memory came from Alloc.
//
//weft:export GOMP_add_alloc
func AddAlloc(address uintptr) { alloc.Mark(address) }

// IsAlloc tells gfortran whether to deallocate with Free or with free.
//
//weft:export GOMP_is_alloc
func IsAlloc(address uintptr) bool { return alloc.Unmark(address) }
