package kmp

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/team"
)

// A signed is the type of a loop's step and chunk size.
type signed interface{ int32 | int64 }

func space[T loop.Integer, S signed](lower, upper T, step S) loop.Space {
	return loop.Through(lower, upper, uint64(step), step >= 0)
}

// setBounds gives the inclusive bounds of some of a space's iterations. Empty ones cross without overflow.
func setBounds[T loop.Integer](s *loop.Space, from, to uint64, lower, upper *T) {
	switch {
	case from < to:
		*lower, *upper = T(s.At(from)), T(s.At(to-1))
	case s.Count == 0: // they are crossed already
	default:
		last, direction := T(s.At(s.Count-1)), T(int64(s.Step)>>63|1)
		if *lower, *upper = last+direction, last; (*lower > last) != (int64(s.Step) > 0) {
			*lower, *upper = last, last-direction
		}
	}
}

func setLast(last *int32, is bool) {
	if last == nil {
		return
	}
	if *last = 0; is {
		*last = 1
	}
}

// deal answers a call that asks for one member's part of a static loop.
func deal[T loop.Integer, S signed](s *loop.Space, member, members int32, chunk uint64, last *int32, lower, upper *T, stride *S) {
	hand := loop.Deal(s.Count, uint64(member), uint64(members), chunk)
	setBounds(s, hand.From, hand.To, lower, upper)
	setLast(last, hand.Last)
	if stride != nil {
		*stride = S(hand.Stride * s.Step)
	}
}

// staticChunk is the chunk size that a static schedule comes to, or 0 for blocks.
func staticChunk[S signed](kind int32, chunk S, count uint64, members int32) uint64 {
	size := uint64(max(chunk, 1))
	switch baseKind(kind) {
	case staticChunked, distributeChunked:
		return size
	case staticSIMD: // blocks of whole vectors
		return (count/uint64(members)/size + 1) * size
	}
	return 0
}

func staticInit[T loop.Integer, S signed](t *team.Thread, location *sourceLocation, kind int32, last *int32, lower, upper *T, stride *S, step, chunk S) {
	s := space(*lower, *upper, step)
	member, members := t.Num, t.Size
	if base := baseKind(kind); base == distributeChunked || base == distribute {
		member, members = t.TeamNum(), t.NumTeams()
	}
	size := staticChunk(kind, chunk, s.Count, members)
	if t.Loop.WantsStart() {
		t.Loop.Start(s, loop.Schedule{Kind: settings.Static, Chunk: size})
	}
	if event.On() {
		traceStatic(t, location, kind, s.Count, loop.Deal(s.Count, uint64(member), uint64(members), size))
	}
	deal(&s, member, members, size, last, lower, upper, stride)
}

// teamBlock narrows bounds to the team's part of a distribute construct, and reports whether that is the last part.
func teamBlock[T loop.Integer, S signed](t *team.Thread, lower, upper *T, step S) bool {
	s := space(*lower, *upper, step)
	var last int32
	deal[T, S](&s, t.TeamNum(), t.NumTeams(), 0, &last, lower, upper, nil)
	return last != 0
}

func distributedInit[T loop.Integer, S signed](t *team.Thread, kind int32, last *int32, lower, upper, teamUpper *T, stride *S, step, chunk S) {
	lastTeam := teamBlock(t, lower, upper, step)
	*teamUpper = *upper
	if staticInit(t, nil, kind, last, lower, upper, stride, step, chunk); !lastTeam {
		setLast(last, false)
	}
}

// ForStaticFini ends a static loop.
//
//weft:export __kmpc_for_static_fini
func ForStaticFini(t *team.Thread) {
	t.Loop.Finish()
	if event.On() {
		t.TraceWorkEnd()
	}
}
