package gomp

import (
	"cmp"

	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// recruit decodes the clauses of a parallel construct. A false if clause comes as one thread.
func recruit(t *team.Thread, threads, flags uint32) *team.Team {
	const procBind = 7
	bind := settings.ProcBind(flags&procBind) | settings.BindLasting
	if t.Pushed.NumThreads != 0 { // by the program itself, for a form of num_threads that gcc lacks
		t.Pushed.NumThreads, t.Pushed.Bind = cmp.Or(int32(threads), t.Pushed.NumThreads), bind
		return t.RecruitPushed()
	}
	return t.Recruit(&team.Clauses{NumThreads: int32(threads), Bind: bind})
}

func parallel(t *team.Thread, b *team.Body, threads, flags uint32) {
	t.Parallel(recruit(t, threads, flags), b)
}

// start is how gcc began a region before version 4.9. The caller runs the body, and then calls ParallelEnd.
func start(t *team.Thread, b *team.Body, threads uint32) {
	t.ProgramInvokes()
	t.Fork(recruit(t, threads, 0), b)
	t.Prepare(b)
}

func function(b *team.Body, fn, data uintptr) *team.Body {
	b.SetFunction(fn, data)
	return b
}

// Parallel is the parallel construct.
//
//weft:export GOMP_parallel
func Parallel(t *team.Thread, fn, data uintptr, threads, flags uint32) {
	parallel(t, function(&team.Body{}, fn, data), threads, flags)
}

// ParallelStart begins one.
//
//weft:export GOMP_parallel_start
func ParallelStart(t *team.Thread, fn, data uintptr, threads uint32) {
	start(t, function(&team.Body{}, fn, data), threads)
}

// ParallelEnd ends what any of the _start forms began.
//
//weft:export GOMP_parallel_end
func ParallelEnd(t *team.Thread) { t.Join() }

// ParallelReductions is a parallel construct with task reductions, whose description is the first word of its data.
// It returns the size of the team.
//
//weft:export GOMP_parallel_reductions
func ParallelReductions(t *team.Thread, fn, data uintptr, threads, flags uint32) int32 {
	members := recruit(t, threads, flags)
	size := members.Size()
	var b team.Body
	b.SetReducing(fn, data, (*sys.At[*reductions](data)).create(size))
	t.Parallel(members, &b)
	return size
}

func inSections(b *team.Body, fn, data uintptr, count uint32) *team.Body {
	space, schedule := loop.Sections(count)
	b.SetLoop(fn, data, space, schedule)
	return b
}

// ParallelSections is the parallel sections construct.
//
//weft:export GOMP_parallel_sections
func ParallelSections(t *team.Thread, fn, data uintptr, threads, count, flags uint32) {
	parallel(t, inSections(&team.Body{}, fn, data, count), threads, flags)
}

// ParallelSectionsStart begins one.
//
//weft:export GOMP_parallel_sections_start
func ParallelSectionsStart(t *team.Thread, fn, data uintptr, threads, count uint32) {
	start(t, inSections(&team.Body{}, fn, data, count), threads)
}

// TeamsReg is a teams construct outside any target construct.
//
//weft:export GOMP_teams_reg
func TeamsReg(t *team.Thread, fn, data uintptr, teams, threadLimit uint32) {
	t.Teams(&team.Clauses{NumTeams: int32(teams), NumThreads: int32(min(threadLimit, settings.Unlimited))}, function(&team.Body{}, fn, data))
}
