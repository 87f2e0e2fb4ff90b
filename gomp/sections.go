package gomp

import (
	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/team"
)

// SectionsStart begins a sections construct, and is then SectionsNext.
//
//weft:export GOMP_sections_start
func SectionsStart(t *team.Thread, count uint32) uint32 {
	t.Loop.Start(loop.Sections(count))
	if event.On() {
		t.TraceLoop(true)
	}
	return SectionsNext(t)
}

// Sections2Start is SectionsStart with task reductions and shared memory.
//
//weft:export GOMP_sections2_start
func Sections2Start(t *team.Thread, count uint32, r *reductions, memory *uintptr) uint32 {
	share(t, r, memory)
	return SectionsStart(t, count)
}

// SectionsNext is the number of the thread's next section, from 1, or 0 if there is none.
//
//weft:export GOMP_sections_next
func SectionsNext(t *team.Thread) uint32 {
	from, to := t.Loop.Next()
	if event.On() {
		t.TraceNext(from, to)
	}
	return uint32(to)
}

// ScopeStart begins a scope construct that has task reductions.
//
//weft:export GOMP_scope_start
func ScopeStart(t *team.Thread, r *reductions) {
	r.share(t)
	if event.On() {
		t.TraceWork(event.Scope, 1)
	}
}
