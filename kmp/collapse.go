package kmp

import (
	"unsafe"

	"weft/internal/nest"
	"weft/internal/team"
)

// ProcessLoopNestRectang counts the iterations of a rectangular nest.
//
//weft:export __kmpc_process_loop_nest_rectang
func ProcessLoopNestRectang(_ uintptr, _ int32, loops *nest.Loop, depth int32) uint64 {
	n := nest.Nest(unsafe.Slice(loops, depth))
	total := n.Measure()
	n.Close()
	return total
}

// CalcOriginalIVsRectang gives the loops' variables at one of those iterations.
//
//weft:export __kmpc_calc_original_ivs_rectang
func CalcOriginalIVsRectang(_ uintptr, iteration uint64, loops *nest.Loop, variables *uint64, depth int32) {
	nest.Nest(unsafe.Slice(loops, depth)).Variables(iteration, unsafe.Slice(variables, depth))
}

// ForCollapsedInit gives the thread its static part of a nest of any shape, and reports whether it has one.
//
//weft:export __kmpc_for_collapsed_init
func ForCollapsedInit(t *team.Thread, _ uintptr, _ int32, loops, chunk *nest.Loop, depth int32, isLast *int32) bool {
	n := nest.Nest(unsafe.Slice(loops, depth))
	some, last := n.Share(uint64(t.Num), uint64(t.Size), unsafe.Slice(chunk, depth))
	n.Close()
	setLast(isLast, last)
	return some
}
