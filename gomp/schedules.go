package gomp

import "weft/internal/team"

// The entry points that have a loop's schedule in their names. Each is LoopStart, LoopDoacrossStart or a ULL form of
// those with a fixed mode.

//weft:export GOMP_loop_static_start
func LoopStaticStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), static, chunk, from, to)
}

//weft:export GOMP_loop_ull_static_start
func LoopULLStaticStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), static, chunk, from, to)
}

//weft:export GOMP_loop_dynamic_start
func LoopDynamicStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), dynamic|monotonic, chunk, from, to)
}

//weft:export GOMP_loop_ull_dynamic_start
func LoopULLDynamicStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), dynamic|monotonic, chunk, from, to)
}

//weft:export GOMP_loop_guided_start
func LoopGuidedStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), guided|monotonic, chunk, from, to)
}

//weft:export GOMP_loop_ull_guided_start
func LoopULLGuidedStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), guided|monotonic, chunk, from, to)
}

//weft:export GOMP_loop_runtime_start
func LoopRuntimeStart(t *team.Thread, first, end, step long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), runtime|monotonic, 0, from, to)
}

//weft:export GOMP_loop_ull_runtime_start
func LoopULLRuntimeStart(t *team.Thread, up bool, first, end, step ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), runtime|monotonic, 0, from, to)
}

//weft:export GOMP_loop_nonmonotonic_dynamic_start
func LoopNonmonotonicDynamicStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), dynamic, chunk, from, to)
}

//weft:export GOMP_loop_ull_nonmonotonic_dynamic_start
func LoopULLNonmonotonicDynamicStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), dynamic, chunk, from, to)
}

//weft:export GOMP_loop_nonmonotonic_guided_start
func LoopNonmonotonicGuidedStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), guided, chunk, from, to)
}

//weft:export GOMP_loop_ull_nonmonotonic_guided_start
func LoopULLNonmonotonicGuidedStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), guided, chunk, from, to)
}

//weft:export GOMP_loop_nonmonotonic_runtime_start GOMP_loop_maybe_nonmonotonic_runtime_start
func LoopNonmonotonicRuntimeStart(t *team.Thread, first, end, step long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), runtime, 0, from, to)
}

//weft:export GOMP_loop_ull_nonmonotonic_runtime_start GOMP_loop_ull_maybe_nonmonotonic_runtime_start
func LoopULLNonmonotonicRuntimeStart(t *team.Thread, up bool, first, end, step ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), runtime, 0, from, to)
}

//weft:export GOMP_loop_ordered_static_start
func LoopOrderedStaticStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), static|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ull_ordered_static_start
func LoopULLOrderedStaticStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), static|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ordered_dynamic_start
func LoopOrderedDynamicStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), dynamic|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ull_ordered_dynamic_start
func LoopULLOrderedDynamicStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), dynamic|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ordered_guided_start
func LoopOrderedGuidedStart(t *team.Thread, first, end, step, chunk long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), guided|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ull_ordered_guided_start
func LoopULLOrderedGuidedStart(t *team.Thread, up bool, first, end, step, chunk ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), guided|ordered, chunk, from, to)
}

//weft:export GOMP_loop_ordered_runtime_start
func LoopOrderedRuntimeStart(t *team.Thread, first, end, step long, from, to *long) bool {
	return begin(t, signedSpace(first, end, step), runtime|ordered, 0, from, to)
}

//weft:export GOMP_loop_ull_ordered_runtime_start
func LoopULLOrderedRuntimeStart(t *team.Thread, up bool, first, end, step ull, from, to *ull) bool {
	return begin(t, unsignedSpace(up, first, end, step), runtime|ordered, 0, from, to)
}

//weft:export GOMP_loop_doacross_static_start
func LoopDoacrossStaticStart(t *team.Thread, depth uint32, counts *long, chunk long, from, to *long) bool {
	return beginDoacross(t, depth, counts, static, chunk, from, to)
}

//weft:export GOMP_loop_ull_doacross_static_start
func LoopULLDoacrossStaticStart(t *team.Thread, depth uint32, counts *ull, chunk ull, from, to *ull) bool {
	return beginDoacross(t, depth, counts, static, chunk, from, to)
}

//weft:export GOMP_loop_doacross_dynamic_start
func LoopDoacrossDynamicStart(t *team.Thread, depth uint32, counts *long, chunk long, from, to *long) bool {
	return beginDoacross(t, depth, counts, dynamic, chunk, from, to)
}

//weft:export GOMP_loop_ull_doacross_dynamic_start
func LoopULLDoacrossDynamicStart(t *team.Thread, depth uint32, counts *ull, chunk ull, from, to *ull) bool {
	return beginDoacross(t, depth, counts, dynamic, chunk, from, to)
}

//weft:export GOMP_loop_doacross_guided_start
func LoopDoacrossGuidedStart(t *team.Thread, depth uint32, counts *long, chunk long, from, to *long) bool {
	return beginDoacross(t, depth, counts, guided, chunk, from, to)
}

//weft:export GOMP_loop_ull_doacross_guided_start
func LoopULLDoacrossGuidedStart(t *team.Thread, depth uint32, counts *ull, chunk ull, from, to *ull) bool {
	return beginDoacross(t, depth, counts, guided, chunk, from, to)
}

//weft:export GOMP_loop_doacross_runtime_start
func LoopDoacrossRuntimeStart(t *team.Thread, depth uint32, counts *long, from, to *long) bool {
	return beginDoacross(t, depth, counts, runtime, 0, from, to)
}

//weft:export GOMP_loop_ull_doacross_runtime_start
func LoopULLDoacrossRuntimeStart(t *team.Thread, depth uint32, counts *ull, from, to *ull) bool {
	return beginDoacross(t, depth, counts, runtime, 0, from, to)
}
