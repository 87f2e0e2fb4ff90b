package device

import (
	"weft/internal/alloc"
	"weft/internal/next"
	"weft/internal/sys"
	"weft/internal/team"
)

// targetSpaces serves LLVM's memory spaces, llvm_omp_target_{host,shared,device}_mem_space, from the default device.
type targetSpaces [3]struct{ allocate, release next.Symbol }

var spaces = targetSpaces{
	{next.Symbol{Name: "llvm_omp_target_alloc_host"}, next.Symbol{Name: "llvm_omp_target_free_host"}},
	{next.Symbol{Name: "llvm_omp_target_alloc_shared"}, next.Symbol{Name: "llvm_omp_target_free_shared"}},
	{next.Symbol{Name: "llvm_omp_target_alloc_device"}, next.Symbol{Name: "llvm_omp_target_free_device"}},
}

var served alloc.DeviceMemory = &spaces

// ServeSpaces lets allocators use the offload library's memory.
func ServeSpaces() {
	if alloc.Devices.Load() == nil {
		alloc.Devices.Store(&served)
	}
}

func (*targetSpaces) Has(space alloc.Space) bool {
	i := space - alloc.TargetHostSpace
	return i < alloc.Space(len(spaces)) && spaces[i].allocate.Address() != 0 && spaces[i].release.Address() != 0
}

func (*targetSpaces) Allocate(space alloc.Space, size uintptr) uintptr {
	return onDefaultDevice(&spaces[space-alloc.TargetHostSpace].allocate, size)
}

func (*targetSpaces) Clear(space alloc.Space, address, size uintptr) {
	if space == alloc.TargetDeviceSpace && Memset.Exists() {
		Memset.Call(address, 0, size, defaultDevice())
	} else {
		clear(sys.SliceAt[byte](address, int(size)))
	}
}

func (*targetSpaces) Release(space alloc.Space, address uintptr) {
	onDefaultDevice(&spaces[space-alloc.TargetHostSpace].release, address)
}

func onDefaultDevice(routine *next.Symbol, argument uintptr) uintptr {
	return sys.Call(routine.Address(), argument, defaultDevice(), 0, 0)
}

func defaultDevice() uintptr { return Word(DefaultOf(sys.Self[team.Thread]().ICV())) }
