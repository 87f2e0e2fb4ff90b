package kmp

import (
	"unsafe"

	"weft/internal/team"
)

// reduction describes a reduction clause. The list has a pointer for each item, and one more word for each array
// section, whose elements would be updated one atomic operation at a time.
func reduction(location *sourceLocation, items int32, listSize, list, combine uintptr) team.Reduction {
	const hasAtomicCode, fewItems = 0x10, 3
	atomic := location.has(hasAtomicCode)
	return team.Reduction{Data: list, Combine: combine,
		Atomic: atomic && items <= fewItems && listSize <= uintptr(items)*unsafe.Sizeof(list)}
}

// Reduce begins a reduction that ends in a barrier.
//
//weft:export __kmpc_reduce
func Reduce(t *team.Thread, location *sourceLocation, _, items int32, listSize, list, combine uintptr) team.Step {
	return t.BeginReduction(reduction(location, items, listSize, list, combine), true)
}

// EndReduce ends it.
//
//weft:export __kmpc_end_reduce
func EndReduce(t *team.Thread) { t.EndReduction(true) }

// ReduceNowait begins a reduction without a barrier.
//
//weft:export __kmpc_reduce_nowait
func ReduceNowait(t *team.Thread, location *sourceLocation, _, items int32, listSize, list, combine uintptr) team.Step {
	return t.BeginReduction(reduction(location, items, listSize, list, combine), false)
}

// EndReduceNowait ends it.
//
//weft:export __kmpc_end_reduce_nowait
func EndReduceNowait(t *team.Thread) { t.EndReduction(false) }
