// Package alloc is OpenMP's memory allocators. An allocator is a set of traits; its blocks come from malloc through
// a cache for each thread, or from pages of their own where a trait is about pages.
package alloc

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
)

// A Handle is an omp_allocator_handle_t: one of these numbers, or the address of an allocator.
type Handle uintptr

// The predefined allocators. Those from DefaultMem to ThreadMem all give ordinary memory.
const (
	Null       Handle = 0
	DefaultMem Handle = 1
	ThreadMem  Handle = 8
	TargetHost Handle = 100 // LLVM's, with the two after it
	Pinned     Handle = 200 // GCC's, with Managed
	Managed    Handle = 201
)

// A Space is an omp_memspace_handle_t.
type Space uintptr

// The predefined memory spaces. GCC's default is 0 and Clang's is 99.
const (
	CgroupSpace       Space = 5 // the last of OpenMP's own
	DefaultSpace      Space = 99
	TargetHostSpace   Space = 100
	TargetSharedSpace Space = 101
	TargetDeviceSpace Space = 102
	ManagedSpace      Space = 200
)

// lastPredefined is where handles and spaces stop being numbers, and become addresses.
const lastPredefined = 1024

// The values of omp_alloctrait_value_t. GCC's all is Clang's device.
const (
	valueFalse = iota
	valueTrue
	_
	contended
	uncontended
	serialized
	private
	device
	thread
	pteam
	cgroup
	defaultMemFallback
	nullFallback
	abortFallback
	allocatorFallback
	environment
	nearest
	blocked
	interleaved
	all
	single
	multiple
	memspace

	valueDefault = ^uintptr(0)
)

// choices has, for each trait whose value is one of a set, that set as bits.
var choices = [settings.KeyPartSize + 1]uint32{
	settings.KeySyncHint:     1<<contended | 1<<uncontended | 1<<serialized | 1<<private,
	settings.KeyAccess:       1<<all | 1<<device | 1<<cgroup | 1<<pteam | 1<<thread | 1<<memspace,
	settings.KeyFallback:     1<<defaultMemFallback | 1<<nullFallback | 1<<abortFallback | 1<<allocatorFallback,
	settings.KeyPinned:       1<<valueFalse | 1<<valueTrue,
	settings.KeyPartition:    1<<environment | 1<<nearest | 1<<blocked | 1<<interleaved,
	settings.KeyTargetAccess: 1<<single | 1<<multiple,
	settings.KeyAtomicScope:  1<<all | 1<<device,
}

// An allocator does not change after New.
type allocator struct {
	alignment uintptr
	pool      *pool // nil without a pool size
	space     Space
	next      Handle // for allocatorFallback
	partSize  uintptr
	fallback  uint8
	partition uint8
	pinned    bool
}

var (
	ordinary = allocator{fallback: nullFallback, partition: environment}
	pinned   = allocator{fallback: nullFallback, partition: environment, pinned: true}
	targets  = [...]allocator{
		{fallback: nullFallback, partition: environment, space: TargetHostSpace},
		{fallback: nullFallback, partition: environment, space: TargetSharedSpace},
		{fallback: nullFallback, partition: environment, space: TargetDeviceSpace},
	}
	custom atomic.Uintptr // the Handle behind settings.CustomAllocator
)

// New is omp_init_allocator. It returns Null for a space or a trait that does not exist.
func New(space Space, traits []settings.Trait) Handle {
	values := [settings.KeyPartSize + 1]uintptr{settings.KeyAlignment: 1, settings.KeyPoolSize: valueDefault, settings.KeyFallback: defaultMemFallback, settings.KeyPartition: environment}
	defaults := values
	for _, trait := range traits {
		switch key := trait.Key; {
		case key < settings.KeySyncHint || key > settings.KeyPartSize:
			return Null
		case trait.Value == valueDefault:
			values[key] = defaults[key]
		case choices[key] != 0 && choices[key]>>trait.Value&1 == 0:
			return Null
		default:
			values[key] = trait.Value
		}
	}
	next := Handle(values[settings.KeyFallbackData])
	if !space.exists() || !PowerOfTwo(values[settings.KeyAlignment]) || values[settings.KeyFallback] == allocatorFallback && next.allocator() == nil {
		return Null
	}
	a := sys.New[allocator]()
	*a = allocator{
		alignment: values[settings.KeyAlignment],
		space:     space,
		next:      next,
		partSize:  values[settings.KeyPartSize],
		fallback:  uint8(values[settings.KeyFallback]),
		partition: uint8(values[settings.KeyPartition]),
		pinned:    values[settings.KeyPinned] == valueTrue,
	}
	if a.partition != environment && !sys.SeveralNodes() {
		a.partition = environment
	}
	if values[settings.KeyPoolSize] != valueDefault {
		a.pool = newPool(values[settings.KeyPoolSize])
	}
	return Handle(sys.Address(a))
}

// Destroy is omp_destroy_allocator. It leaves a predefined allocator alone.
func (h Handle) Destroy() {
	if h > lastPredefined {
		sys.Free(h.allocator().pool)
		sys.Free(h.allocator())
	}
}

// PowerOfTwo reports whether n can be an alignment.
func PowerOfTwo(n uintptr) bool { return bits.OnesCount(uint(n)) == 1 }

func (s Space) exists() bool {
	return s <= CgroupSpace || s >= DefaultSpace && s <= TargetDeviceSpace || s == ManagedSpace || s > lastPredefined
}

// isOrdinary reports whether the allocator is a predefined one with nothing to it.
func (h Handle) isOrdinary() bool { return h-DefaultMem < ThreadMem }

// allocator is nil for a number that names none.
func (h Handle) allocator() *allocator {
	switch {
	case h > lastPredefined:
		return sys.At[allocator](uintptr(h))
	case h.isOrdinary() || h == Managed:
		return &ordinary
	case h == Pinned:
		return &pinned
	case h-TargetHost < Handle(len(targets)):
		return &targets[h-TargetHost]
	case h == settings.CustomAllocator:
		return customAllocator()
	}
	return nil
}

func customAllocator() *allocator {
	if custom.Load() == 0 {
		made := New(Space(settings.DefaultAllocator.Space), settings.DefaultAllocator.Traits)
		if !custom.CompareAndSwap(0, uintptr(max(made, DefaultMem))) {
			made.Destroy()
		} else if made == Null {
			sys.Warn("OMP_ALLOCATOR has traits that no allocator can have; using omp_default_mem_alloc")
		}
	}
	return Handle(custom.Load()).allocator()
}
