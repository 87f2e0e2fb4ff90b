//go:build ignore

package sys

import (
	"unsafe"

	"weft/models/simulation/atomic"
	"weft/models/simulation/machine"
)

// Memory starts a pair of cache lines, and is neither reused nor seen by the collector, which is off.
func allocate(size uintptr) uintptr {
	const pair = 2 * CacheLine
	return AlignUp(Address(unsafe.SliceData(realNewSlice[byte](int(AlignUp(size, pair)+pair)))), pair)
}

func New[T any]() *T                     { return NewWithTail[T](0) }
func NewWithTail[T any](tail uintptr) *T { return At[T](allocate(unsafe.Sizeof(*new(T)) + tail)) }
func NewSlice[T any](n int) []T          { return SliceAt[T](allocate(uintptr(n)*unsafe.Sizeof(*new(T))), n) }

func StartWorker[T any](state *T, _ uintptr, work func(*T)) bool {
	machine.Start(func() { work(state) })
	return true
}

func SetSelf[T any](state *T) { machine.Current.Self = state }
func Self[T any]() *T         { return machine.Current.Self.(*T) }

func CPU() uint32   { return uint32(machine.Current.Number) }
func Now() int64    { return machine.Current.Clock }
func Ticks() uint64 { return 3 * uint64(Now()) }
func Pause()        { machine.Spend(25) }
func Yield()        { machine.Spend(300) }

func Sleep(word *atomic.Uint32, value uint32, nanoseconds int64) {
	if word.Load() == value {
		machine.Sleep(Address(word), nanoseconds)
	}
}

func Wake(word *atomic.Uint32, n uintptr) { machine.Wake(Address(word), int(n)) }
