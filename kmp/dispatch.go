package kmp

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/team"
)

// Values of libomp's enum sched_type. Those that are left out are variants of guided or of dynamic.
const (
	staticChunked     = 33
	static            = 34
	guided            = 36
	runtime           = 37
	auto              = 38
	trapezoidal       = 39
	staticGreedy      = 40
	staticBalanced    = 41
	guidedIterative   = 42
	guidedAnalytical  = 43
	staticSteal       = 44
	staticSIMD        = 45
	guidedSIMD        = 46
	runtimeSIMD       = 47
	distributeChunked = 91
	distribute        = 92

	orderedOffset = 32
	noMerge       = 128
	nonmonotonic  = 1 << 30
)

func isOrdered(kind int32) bool { return kind%noMerge > 64 && kind%noMerge < distributeChunked }

// baseKind is a schedule without its modifiers.
func baseKind(kind int32) int32 {
	if isOrdered(kind) {
		kind -= orderedOffset
	}
	return kind % noMerge
}

func schedule[S signed](t *team.Thread, kind int32, chunk S, count uint64) loop.Schedule {
	s := loop.Schedule{Kind: settings.Dynamic, Chunk: uint64(max(chunk, 1)), Nonmonotonic: kind&nonmonotonic != 0, Ordered: isOrdered(kind)}
	switch baseKind(kind) {
	case staticChunked, static, staticGreedy, staticBalanced, staticSIMD:
		s.Kind, s.Chunk = settings.Static, staticChunk(kind, chunk, count, t.Size)
	case guided, trapezoidal, guidedIterative, guidedAnalytical:
		s.Kind = settings.Guided
	case guidedSIMD:
		s.Kind, s.Vector = settings.Guided, s.Chunk
	case runtime:
		s.Kind = loop.Runtime
	case runtimeSIMD:
		s.Kind, s.Vector = loop.Runtime, s.Chunk
	case auto:
		s.Kind = settings.Auto
	case staticSteal:
		s.Nonmonotonic = true
	}
	return s
}

func dispatchInit[T loop.Integer, S signed](t *team.Thread, kind int32, lower, upper T, step, chunk S) {
	s := space(lower, upper, step)
	t.Loop.Start(s, schedule(t, kind, chunk, s.Count))
	if event.On() {
		t.TraceLoop(false)
	}
}

func distributedDispatchInit[T loop.Integer, S signed](t *team.Thread, kind int32, last *int32, lower, upper T, step, chunk S) {
	setLast(last, teamBlock(t, &lower, &upper, step))
	dispatchInit(t, kind, lower, upper, step, chunk)
}

func dispatchNext[S signed](t *team.Thread, last *int32, lower, upper, stride *S) bool {
	l := &t.Loop
	from, to := l.Next()
	if event.On() {
		t.TraceNext(from, to)
	}
	if from == to {
		return false
	}
	*lower, *upper = S(l.At(from)), S(l.At(to-1))
	setLast(last, to == l.Count)
	if stride != nil {
		*stride = S(l.Step)
	}
	return true
}

// DispatchNext4 gives the next chunk of a loop, by inclusive bounds, and reports false if there is none.
//
//weft:export __kmpc_dispatch_next_4 __kmpc_dispatch_next_4u
func DispatchNext4(t *team.Thread, _ *sourceLocation, _ int32, last, lower, upper, stride *int32) bool {
	return dispatchNext(t, last, lower, upper, stride)
}

// DispatchNext8 is DispatchNext4 for 64 bits.
//
//weft:export __kmpc_dispatch_next_8 __kmpc_dispatch_next_8u
func DispatchNext8(t *team.Thread, _ *sourceLocation, _ int32, last *int32, lower, upper, stride *int64) bool {
	return dispatchNext(t, last, lower, upper, stride)
}

// DispatchFini follows each iteration of an ordered loop, and each loop. The next chunk's call does what is needed.
// kmp_set_disp_num_buffers has nothing to do either, since a member that is too far ahead of the others waits for them.
//
//weft:export __kmpc_dispatch_fini_4 __kmpc_dispatch_fini_4u __kmpc_dispatch_fini_8 __kmpc_dispatch_fini_8u
//weft:export __kmpc_dispatch_deinit __kmpc_end_sections kmp_set_disp_num_buffers kmpc_set_disp_num_buffers
func DispatchFini() {}

// SectionsInit begins a sections construct.
//
//weft:export __kmpc_sections_init
func SectionsInit(t *team.Thread) bool {
	t.Sectioning = true
	return t.Size > 1
}

// NextSection is the index of the thread's next section, or their count.
//
//weft:export __kmpc_next_section
func NextSection(t *team.Thread, _ *sourceLocation, _, count int32) int32 {
	if t.Sectioning {
		t.Sectioning = false
		t.Loop.Start(loop.Sections(uint32(count)))
		if event.On() {
			t.TraceLoop(true)
		}
	}
	from, to := t.Loop.Next()
	if event.On() {
		t.TraceNext(from, to)
	}
	if from < to {
		return int32(from)
	}
	return count
}
