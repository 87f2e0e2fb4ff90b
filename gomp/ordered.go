package gomp

import (
	"unsafe"

	"weft/internal/loop"
	"weft/internal/team"
)

// OrderedStart begins an ordered region.
//
//weft:export GOMP_ordered_start
func OrderedStart(t *team.Thread) { t.BeginOrdered() }

// OrderedEnd ends it.
//
//weft:export GOMP_ordered_end
func OrderedEnd(t *team.Thread) { t.EndOrdered() }

// beginDoacross is begin for a doacross nest. gcc counts each of its loops from zero, and has merged collapsed ones.
func beginDoacross[T long | ull](t *team.Thread, depth uint32, counts *T, m mode, chunk T, from, to *T) bool {
	dimensions := t.Loop.Doacross(int(depth), true)
	for i, count := range unsafe.Slice(counts, depth) {
		dimensions[i] = loop.Dimension{Step: 1, Count: uint64(count)}
	}
	t.DoacrossDepth = int32(depth)
	return begin(t, loop.Space{Step: 1, Count: uint64(*counts)}, m, chunk, from, to)
}

// LoopDoacrossStart begins any doacross loop.
//
//weft:export GOMP_loop_doacross_start
func LoopDoacrossStart(t *team.Thread, depth uint32, counts *long, m mode, chunk long, from, to *long, r *reductions, memory *uintptr) bool {
	share(t, r, memory)
	return beginDoacross(t, depth, counts, m, chunk, from, to)
}

// LoopULLDoacrossStart is LoopDoacrossStart for unsigned long long.
//
//weft:export GOMP_loop_ull_doacross_start
func LoopULLDoacrossStart(t *team.Thread, depth uint32, counts *ull, m mode, chunk ull, from, to *ull, r *reductions, memory *uintptr) bool {
	share(t, r, memory)
	return beginDoacross(t, depth, counts, m, chunk, from, to)
}

// DoacrossPost is ordered depend(source).
//
//weft:export GOMP_doacross_post
func DoacrossPost(t *team.Thread, vector *long) { team.Source(t, vector) }

// DoacrossULLPost is DoacrossPost for unsigned long long.
//
//weft:export GOMP_doacross_ull_post
func DoacrossULLPost(t *team.Thread, vector *ull) { team.Source(t, vector) }

// DoacrossWait is GOMP_doacross_wait, once cshim has gathered its arguments.
//
//weft:export weft_doacross_wait
func DoacrossWait(t *team.Thread, vector *long) { team.Sink(t, vector) }

// DoacrossULLWait is DoacrossWait for unsigned long long.
//
//weft:export weft_doacross_ull_wait
func DoacrossULLWait(t *team.Thread, vector *ull) { team.Sink(t, vector) }
