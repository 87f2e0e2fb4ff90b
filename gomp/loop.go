package gomp

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// gcc passes a loop's bounds as one of two types. The upper one is exclusive.
type (
	long = sys.Long
	ull  = uint64
)

func signedSpace(first, end, step long) loop.Space {
	return loop.Until(first, end, uint64(step), step >= 0)
}

func unsignedSpace(up bool, first, end, step ull) loop.Space { return loop.Until(first, end, step, up) }

// A mode is a schedule, as the newer entry points take it. The older ones have it in their names.
type mode uint32

const (
	runtime mode = iota
	static
	dynamic
	guided
	nonmonotonicRuntime

	ordered   mode = 1 << 30 // Weft's own
	monotonic mode = 1 << 31
)

func schedule[T long | ull](m mode, chunk T) loop.Schedule {
	return loop.Schedule{
		Kind:         settings.ScheduleKind(m % nonmonotonicRuntime),
		Chunk:        uint64(max(chunk, 0)),
		Nonmonotonic: m&monotonic == 0,
		Ordered:      m&ordered != 0,
	}
}

func next[T long | ull](t *team.Thread, from, to *T) bool {
	l := &t.Loop
	first, end := l.Next()
	if event.On() {
		t.TraceNext(first, end)
	}
	if first == end {
		return false
	}
	*from, *to = T(l.At(first)), T(l.At(end))
	if end == l.Count { // a whole step past the last iteration may be out of range
		*to = T(l.At(end-1)) + T(int64(l.Step)>>63|1)
	}
	return true
}

// begin enters a loop and gives its first chunk. Without from, the compiler divides the loop by itself.
func begin[T long | ull](t *team.Thread, space loop.Space, m mode, chunk T, from, to *T) bool {
	if from == nil {
		return true
	}
	t.Loop.Start(space, schedule(m, chunk))
	if event.On() {
		t.TraceLoop(false)
	}
	return next(t, from, to)
}

// share gives a worksharing construct its task reductions, and the zeroed memory whose size is at memory.
// Either may be nil.
func share(t *team.Thread, r *reductions, memory *uintptr) {
	if r != nil {
		r.share(t)
	}
	if memory != nil {
		*memory = t.Loop.Share(*memory, nil)
	}
}

// shareExtras is share for arguments that did not fit in registers.
func shareExtras(t *team.Thread, r, memory uintptr) {
	share(t, sys.At[reductions](r), sys.At[uintptr](memory))
}

// LoopStart begins any loop, and gives its first chunk.
//
//weft:export GOMP_loop_start
func LoopStart(t *team.Thread, first, end, step long, m mode, chunk long, from, to *long, more *struct{ reductions, memory uintptr }) bool {
	shareExtras(t, more.reductions, more.memory)
	return begin(t, signedSpace(first, end, step), m, chunk, from, to)
}

// LoopOrderedStart begins any ordered loop.
//
//weft:export GOMP_loop_ordered_start
func LoopOrderedStart(t *team.Thread, first, end, step long, m mode, chunk long, from, to *long, more *struct{ reductions, memory uintptr }) bool {
	return LoopStart(t, first, end, step, m|ordered, chunk, from, to, more)
}

// LoopULLStart is LoopStart for unsigned long long.
//
//weft:export GOMP_loop_ull_start
func LoopULLStart(t *team.Thread, up bool, first, end, step ull, m mode, chunk ull, from *ull, more *struct{ to, reductions, memory uintptr }) bool {
	shareExtras(t, more.reductions, more.memory)
	return begin(t, unsignedSpace(up, first, end, step), m, chunk, from, sys.At[ull](more.to))
}

// LoopULLOrderedStart is LoopOrderedStart for unsigned long long.
//
//weft:export GOMP_loop_ull_ordered_start
func LoopULLOrderedStart(t *team.Thread, up bool, first, end, step ull, m mode, chunk ull, from *ull, more *struct{ to, reductions, memory uintptr }) bool {
	return LoopULLStart(t, up, first, end, step, m|ordered, chunk, from, more)
}

// LoopNext gives the next chunk of the thread's loop, whatever its schedule, and reports false if there is none.
//
//weft:export GOMP_loop_static_next GOMP_loop_dynamic_next GOMP_loop_guided_next GOMP_loop_runtime_next
//weft:export GOMP_loop_nonmonotonic_dynamic_next GOMP_loop_nonmonotonic_guided_next
//weft:export GOMP_loop_nonmonotonic_runtime_next GOMP_loop_maybe_nonmonotonic_runtime_next
//weft:export GOMP_loop_ordered_static_next GOMP_loop_ordered_dynamic_next GOMP_loop_ordered_guided_next
//weft:export GOMP_loop_ordered_runtime_next
func LoopNext(t *team.Thread, from, to *long) bool { return next(t, from, to) }

// LoopULLNext is LoopNext for unsigned long long.
//
//weft:export GOMP_loop_ull_static_next GOMP_loop_ull_dynamic_next GOMP_loop_ull_guided_next GOMP_loop_ull_runtime_next
//weft:export GOMP_loop_ull_nonmonotonic_dynamic_next GOMP_loop_ull_nonmonotonic_guided_next
//weft:export GOMP_loop_ull_nonmonotonic_runtime_next GOMP_loop_ull_maybe_nonmonotonic_runtime_next
//weft:export GOMP_loop_ull_ordered_static_next GOMP_loop_ull_ordered_dynamic_next GOMP_loop_ull_ordered_guided_next
//weft:export GOMP_loop_ull_ordered_runtime_next
func LoopULLNext(t *team.Thread, from, to *ull) bool { return next(t, from, to) }

// LoopEnd ends a loop, sections or scope construct in a barrier, and reports whether the region is cancelled.
//
//weft:export GOMP_loop_end GOMP_loop_end_cancel GOMP_sections_end GOMP_sections_end_cancel
func LoopEnd(t *team.Thread) bool {
	t.Loop.Finish()
	return t.Synchronize(event.WorkshareBarrier)
}

// LoopEndNowait ends one without.
//
//weft:export GOMP_loop_end_nowait GOMP_sections_end_nowait
func LoopEndNowait(t *team.Thread) {
	t.Loop.Finish()
	if event.On() {
		t.TraceWorkEnd()
	}
}
