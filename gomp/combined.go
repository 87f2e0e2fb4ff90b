package gomp

import "weft/internal/team"

// The parallel for construct, with its schedule in the name. Each member starts inside the loop.
// The _start forms only begin the region, as ParallelStart does.

func inLoop(b *team.Body, fn, data uintptr, first, end, step long, m mode, chunk long) *team.Body {
	b.SetLoop(fn, data, signedSpace(first, end, step), schedule(m, chunk))
	return b
}

//weft:export GOMP_parallel_loop_static
func ParallelLoopStatic(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, static, chunk), threads, flags)
}

//weft:export GOMP_parallel_loop_dynamic
func ParallelLoopDynamic(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, dynamic|monotonic, chunk), threads, flags)
}

//weft:export GOMP_parallel_loop_guided
func ParallelLoopGuided(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, guided|monotonic, chunk), threads, flags)
}

//weft:export GOMP_parallel_loop_runtime
func ParallelLoopRuntime(t *team.Thread, fn, data uintptr, threads uint32, first, end, step long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, runtime|monotonic, 0), threads, flags)
}

//weft:export GOMP_parallel_loop_nonmonotonic_dynamic
func ParallelLoopNonmonotonicDynamic(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, dynamic, chunk), threads, flags)
}

//weft:export GOMP_parallel_loop_nonmonotonic_guided
func ParallelLoopNonmonotonicGuided(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, guided, chunk), threads, flags)
}

//weft:export GOMP_parallel_loop_nonmonotonic_runtime GOMP_parallel_loop_maybe_nonmonotonic_runtime
func ParallelLoopNonmonotonicRuntime(t *team.Thread, fn, data uintptr, threads uint32, first, end, step long, flags uint32) {
	parallel(t, inLoop(&team.Body{}, fn, data, first, end, step, runtime, 0), threads, flags)
}

//weft:export GOMP_parallel_loop_static_start
func ParallelLoopStaticStart(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long) {
	start(t, inLoop(&team.Body{}, fn, data, first, end, step, static, chunk), threads)
}

//weft:export GOMP_parallel_loop_dynamic_start
func ParallelLoopDynamicStart(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long) {
	start(t, inLoop(&team.Body{}, fn, data, first, end, step, dynamic|monotonic, chunk), threads)
}

//weft:export GOMP_parallel_loop_guided_start
func ParallelLoopGuidedStart(t *team.Thread, fn, data uintptr, threads uint32, first, end, step, chunk long) {
	start(t, inLoop(&team.Body{}, fn, data, first, end, step, guided|monotonic, chunk), threads)
}

//weft:export GOMP_parallel_loop_runtime_start
func ParallelLoopRuntimeStart(t *team.Thread, fn, data uintptr, threads uint32, first, end, step long) {
	start(t, inLoop(&team.Body{}, fn, data, first, end, step, runtime|monotonic, 0), threads)
}
