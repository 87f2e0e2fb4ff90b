package team

import (
	"weft/internal/event"
	"weft/internal/loop"
)

// BeginOrdered waits for the thread's turn at an ordered region.
func (t *Thread) BeginOrdered() {
	if event.On() {
		t.traceOrdered()
		return
	}
	t.Loop.BeginOrdered()
}

// EndOrdered ends the region.
func (t *Thread) EndOrdered() {
	t.Loop.EndOrdered()
	if event.On() {
		t.traceOrderedEnd()
	}
}

// Source is ordered depend(source).
func Source[T loop.Integer](t *Thread, vector *T) {
	if event.On() {
		traceDoacross(t, vector, event.Source)
	}
	loop.Source(&t.Loop, vector)
}

// Sink is ordered depend(sink).
func Sink[T loop.Integer](t *Thread, vector *T) {
	if event.On() {
		traceSink(t, vector)
		return
	}
	loop.Sink(&t.Loop, vector)
}
