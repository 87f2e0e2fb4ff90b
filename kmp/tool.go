package kmp

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/team"
)

// The flags of a sourceLocation that say which construct a call is for.
const explicitBarrier, implicitBarrier, inSections = 0x20, 0x40, 0x400

func (l *sourceLocation) barrier() event.Sync {
	switch {
	case l.has(explicitBarrier):
		return event.ExplicitBarrier
	case l.has(implicitBarrier):
		return event.WorkshareBarrier
	}
	return event.ImplementationBarrier
}

// traceStatic begins a construct that the compiler walks by itself, from the first chunk of the given hand.
//
//go:noinline
func traceStatic(t *team.Thread, location *sourceLocation, kind int32, count uint64, hand loop.Hand) {
	construct := event.StaticLoop
	if base := baseKind(kind); base == distribute || base == distributeChunked {
		construct = event.Distribute
	} else if location.has(inSections) {
		construct = event.Sections
	}
	t.TraceWork(construct, count)
	t.TraceChunk(hand.From, hand.To)
}

// Scope begins a scope construct, which only a tool needs to know of.
//
//weft:export __kmpc_scope
func Scope(t *team.Thread) {
	if event.On() {
		t.TraceWork(event.Scope, 1)
	}
}

// EndScope ends it.
//
//weft:export __kmpc_end_scope
func EndScope(t *team.Thread) { EndSingle(t) }

// TraceFlush is what __kmpc_flush goes on to, if there is a tool.
//
//weft:export weft_trace_flush
func TraceFlush(t *team.Thread) { t.TraceFlush() }
