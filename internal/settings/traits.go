package settings

import (
	"math"

	"weft/internal/text"
)

// A recipe is the arguments of omp_init_allocator.
type recipe struct {
	space  uintptr
	traits [len(traitKeys)]Trait
	count  int
}

// Each name stands at the number that omp.h gives it.
var (
	allocatorNames = [...]string{1: "omp_default_mem_alloc", "omp_large_cap_mem_alloc", "omp_const_mem_alloc", "omp_high_bw_mem_alloc",
		"omp_low_lat_mem_alloc", "omp_cgroup_mem_alloc", "omp_pteam_mem_alloc", "omp_thread_mem_alloc", 200: "ompx_gnu_pinned_mem_alloc"}
	spaceNames = [...]string{"omp_default_mem_space", "omp_large_cap_mem_space", "omp_const_mem_space", "omp_high_bw_mem_space",
		"omp_low_lat_mem_space"}
	traitKeys   = [...]string{1: "sync_hint", "alignment", "access", "pool_size", "fallback", "fb_data", "pinned", "partition"}
	traitValues = [...]string{"false", "true", 3: "contended", "uncontended", "serialized", "private", "all", "thread", "pteam", "cgroup",
		"default_mem_fb", "null_fb", "abort_fb", "allocator_fb", "environment", "nearest", "blocked", "interleaved"}
)

const valueAllocatorFallback = 14

// The first and last of traitValues that each key takes.
var traitRanges = [...][2]int{KeySyncHint: {3, 6}, KeyAccess: {7, 10}, KeyFallback: {11, 14}, KeyPinned: {0, 1}, KeyPartition: {15, 18}}

type allocator Values

func (*allocator) accepts() string {
	return "a predefined allocator, or a memory space with optional traits as in omp_default_mem_space:alignment=64,pinned=true"
}

func (v *allocator) show(b *text.Buffer) {
	if v.Initial.Allocator == CustomAllocator {
		b.Add((*Values)(v).given("OMP_ALLOCATOR"))
	} else {
		b.Add(allocatorNames[v.Initial.Allocator])
	}
}

func (v *allocator) parse(s string) bool {
	in := text.Scanner{Rest: s}
	if handle, ok := in.OneOf(allocatorNames[:]...); ok {
		return store(&v.Initial.Allocator, uintptr(handle), in.Done())
	}
	space, ok := in.OneOf(spaceNames[:]...)
	r := recipe{space: uintptr(space)}
	var given [len(traitKeys)]bool
	needsData := false
	for more := ok && in.Accept(':'); more; more = in.Accept(',') {
		key, ok := in.OneOf(traitKeys[:]...)
		if !ok || given[key] || !in.Accept('=') {
			return false
		}
		value, ok := scanTraitValue(&in, key)
		if !ok {
			return false
		}
		r.traits[r.count], given[key] = Trait{int32(key), value}, true
		r.count++
		needsData = needsData || key == KeyFallback && value == valueAllocatorFallback
	}
	ok = ok && in.Done() && (!needsData || given[KeyFallbackData])
	return store(&v.allocator, r, ok) && store(&v.Initial.Allocator, CustomAllocator, ok)
}

func scanTraitValue(in *text.Scanner, key int) (uintptr, bool) {
	switch key {
	case KeyAlignment, KeyPoolSize:
		n, ok := scanQuantity(in, 1, sizeUnits[:])
		return uintptr(n), ok && n > 0 && n < math.MaxInt64 && (key == KeyPoolSize || n&(n-1) == 0)
	case KeyFallbackData:
		handle, ok := in.OneOf(allocatorNames[:]...)
		return uintptr(handle), ok
	}
	first, last := traitRanges[key][0], traitRanges[key][1]
	n, ok := in.OneOf(traitValues[first : last+1]...)
	return uintptr(first + n), ok
}
