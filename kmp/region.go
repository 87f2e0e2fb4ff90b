package kmp

import (
	"unsafe"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// ForkCall is __kmpc_fork_call, once cshim has gathered its arguments.
//
//weft:export weft_fork_call
func ForkCall(t *team.Thread, _ *sourceLocation, count int32, microtask uintptr, args *uintptr) {
	var b team.Body
	b.SetMicrotask(microtask, unsafe.Slice(args, count))
	t.Parallel(t.RecruitPushed(), &b)
}

// ForkCallIf is a parallel region with an if clause and at most one argument.
//
//weft:export __kmpc_fork_call_if
func ForkCallIf(t *team.Thread, location *sourceLocation, _ int32, microtask uintptr, condition int32, arg uintptr) {
	if condition == 0 {
		t.Pushed.NumThreads, t.Pushed.Strict = 1, false
	}
	ForkCall(t, location, 1, microtask, &arg)
}

// SerializedParallel begins a region of one thread, whose body the caller runs.
//
//weft:export __kmpc_serialized_parallel
func SerializedParallel(t *team.Thread) {
	t.Pushed.NumThreads, t.Pushed.Strict = 1, false
	t.Fork(t.RecruitPushed(), nil)
}

// EndSerializedParallel ends it.
//
//weft:export __kmpc_end_serialized_parallel
func EndSerializedParallel(t *team.Thread) { t.Join() }

// PushNumThreads is the next region's num_threads clause.
//
//weft:export __kmpc_push_num_threads
func PushNumThreads(t *team.Thread, _ *sourceLocation, _, n int32) { t.Pushed.NumThreads = n }

// PushNumThreadsStrict is one with the strict modifier.
//
//weft:export __kmpc_push_num_threads_strict
func PushNumThreadsStrict(t *team.Thread, _ *sourceLocation, _, n, severity int32, message *byte) {
	const warning = 1
	t.Pushed.NumThreads, t.Pushed.Strict, t.Pushed.Fatal, t.Pushed.Message = n, true, severity != warning, message
}

// PushNumThreadsList is one with a size for each nesting level.
//
//weft:export __kmpc_push_num_threads_list
func PushNumThreadsList(t *team.Thread, _ *sourceLocation, _, length int32, list uintptr) {
	if length > 0 {
		sizes := sys.SliceAt[int32](list, int(length))
		t.Pushed.NumThreads, t.Pushed.Nested = sizes[0], sizes[1:]
	}
}

// PushNumThreadsListStrict is one with both.
//
//weft:export __kmpc_push_num_threads_list_strict
func PushNumThreadsListStrict(t *team.Thread, location *sourceLocation, id, length int32, list uintptr, severity int32, message *byte) {
	PushNumThreadsStrict(t, location, id, 0, severity, message)
	PushNumThreadsList(t, location, id, length, list)
}

// PopNumThreads withdraws the clause.
//
//weft:export __kmpc_pop_num_threads
func PopNumThreads(t *team.Thread) { t.Pushed = team.Clauses{Bind: t.Pushed.Bind} }

// PushProcBind is the next region's proc_bind clause.
//
//weft:export __kmpc_push_proc_bind
func PushProcBind(t *team.Thread, _ *sourceLocation, _, policy int32) {
	t.Pushed.Bind = settings.ProcBind(policy)
}

// PushNumTeams is the next teams construct's num_teams and thread_limit clauses.
//
//weft:export __kmpc_push_num_teams
func PushNumTeams(t *team.Thread, _ *sourceLocation, _, teams, threadLimit int32) {
	t.Pushed.NumTeams, t.Pushed.NumThreads = teams, threadLimit
}

// PushNumTeams51 is PushNumTeams with a range of team counts. It takes the nearest to the number of CPUs.
//
//weft:export __kmpc_push_num_teams_51
func PushNumTeams51(t *team.Thread, location *sourceLocation, id, least, most, threadLimit int32) {
	if least > 0 {
		most = max(least, min(most, settings.Global.Procs/max(threadLimit, 1)))
	}
	PushNumTeams(t, location, id, most, threadLimit)
}

// SetThreadLimit is a target construct's thread_limit clause.
//
//weft:export __kmpc_set_thread_limit
func SetThreadLimit(t *team.Thread, _ *sourceLocation, _, limit int32) {
	if limit > 0 {
		t.OwnICV().ThreadLimit = limit
	}
}

// ForkTeams is __kmpc_fork_teams, once cshim has gathered its arguments.
//
//weft:export weft_fork_teams
func ForkTeams(t *team.Thread, _ *sourceLocation, count int32, microtask uintptr, args *uintptr) {
	var b team.Body
	b.SetMicrotask(microtask, unsafe.Slice(args, count))
	clauses := t.Pushed
	t.Pushed = team.Clauses{}
	t.Teams(&clauses, &b)
}

// Begin starts the runtime, as any first call does. Its end leaves nothing to do.
//
//weft:export __kmpc_begin __kmpc_end
func Begin(_ *team.Thread) {}

// OKToFork tells the caller that it need not serialize a region by itself.
//
//weft:export __kmpc_ok_to_fork
func OKToFork() bool { return true }

// InParallel reports whether an active region encloses the caller.
//
//weft:export __kmpc_in_parallel
func InParallel(t *team.Thread) bool { return t.ActiveLevel() > 0 }

// GlobalNumThreads is how many threads the runtime knows.
//
//weft:export __kmpc_global_num_threads kmp_get_num_known_threads
func GlobalNumThreads(_ *team.Thread) int32 { return team.KnownThreads() }
