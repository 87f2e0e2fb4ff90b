package kmp

import (
	"unsafe"

	"weft/internal/loop"
	"weft/internal/team"
)

// Ordered begins an ordered region.
//
//weft:export __kmpc_ordered
func Ordered(t *team.Thread) { t.BeginOrdered() }

// EndOrdered ends it.
//
//weft:export __kmpc_end_ordered
func EndOrdered(t *team.Thread) { t.EndOrdered() }

// DoacrossInit describes the nest of the doacross loop that follows.
//
//weft:export __kmpc_doacross_init
func DoacrossInit(t *team.Thread, _ *sourceLocation, _, depth int32, bounds *[3]int64) {
	dimensions := t.Loop.Doacross(int(depth), false)
	for i, b := range unsafe.Slice(bounds, depth) {
		dimensions[i] = loop.Dimension{First: b[0], Step: b[2], Count: space(b[0], b[1], b[2]).Count}
	}
}

// DoacrossWait is ordered depend(sink).
//
//weft:export __kmpc_doacross_wait
func DoacrossWait(t *team.Thread, _ *sourceLocation, _ int32, vector *int64) {
	team.Sink(t, vector)
}

// DoacrossPost is ordered depend(source).
//
//weft:export __kmpc_doacross_post
func DoacrossPost(t *team.Thread, _ *sourceLocation, _ int32, vector *int64) {
	team.Source(t, vector)
}

// DoacrossFini ends the loop.
//
//weft:export __kmpc_doacross_fini
func DoacrossFini(t *team.Thread) { t.Loop.Finish() }
