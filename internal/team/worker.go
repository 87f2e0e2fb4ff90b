package team

import (
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

// orphanage is the nanoseconds for which the workers of a thread that has ended wait for another to need them.
// They must end some time, since a process whose main calls pthread_exit lives as long as any thread.
const orphanage = 100_000_000

// teamOf is a team of the given size, or smaller if the system has no more threads.
func (t *Thread) teamOf(size int32) *Team {
	if size <= 1 || sys.Alone() {
		return t.serialTeam()
	}
	team := pop(&t.parallel)
	if team == nil || team.size != size {
		return t.reform(team, size)
	}
	return team
}

var shortage, excess sys.Once

// Excessive reports whether a request is for more threads than a team can have, and warns of that once.
// To start as many as possible would only use up the system's.
func Excessive(threads int32) bool {
	if threads > settings.MaxThreads {
		excess.Warn("ignoring a request for more than 32768 threads")
	}
	return threads > settings.MaxThreads
}

func (t *Thread) reform(team *Team, size int32) *Team {
	if Excessive(size) {
		size = t.ICV().NumThreads
	}
	if team == nil {
		team = t.adoptAlike()
	}
	for team.workers < size-1 {
		if !team.hire() {
			shortage.Warn("the system refuses to start more threads, so teams are smaller than asked for")
			size = team.workers + 1
		}
	}
	if size != team.size {
		team.resize(size, false)
	}
	return team
}

// adopt is a team that no thread leads, with workers if there is such a one.
func (t *Thread) adopt() *Team {
	s := &registry.shelves[min(int(t.ActiveLevel()), len(registry.shelves)-1)]
	registry.lock.Acquire(nil)
	team := pop(&s.orphans)
	if team == nil {
		team = pop(&s.unused)
	} else {
		team.orphaned.Store(false)
	}
	registry.lock.Release()
	if team == nil {
		team = newTeam()
		team.shelf = s
	}
	return team
}

func (team *Team) hire() bool {
	t, m := newThread(), team.addMember(team.workers+1)
	t.Member = m
	m.attach(t)
	m.dismissed.Store(false)
	t.hired()
	if !t.launch() {
		return false
	}
	team.workers++
	return true
}

func (t *Thread) work() {
	sys.SetSelf(t)
	sys.NameThread("weft-worker\x00")
	t.beginWorker()
	m := t.Member
	team, b, leader := m.team, &m.up.body, m.up.members[0]
	for m.awaitFork() {
		m.beginImplicit(t, b)
		if sys.FloatControl() != team.floatControl {
			sys.SetFloatControl(team.floatControl)
		}
		if team.league == 0 {
			t.Run(b)
		} else {
			t.runTeams(b)
		}
		if event.On() {
			t.traceArrival()
		}
		m.collect()
		sys.StoreRelease32(&b.running[m.seat-1], 0) // pairs with the leader's collect
		leader.Tasks.Bell.Ring()
		if event.On() {
			t.traceWorkerJoin()
		}
	}
	t.endExtensions()
	t.Pause()
	if event.On() {
		t.traceThreadEnd()
	}
	sys.SetSelf[Thread](nil)
	t.recycle()
	if team.living.Add(-1) == 0 {
		registry.lock.Acquire(nil)
		push(&team.shelf.unused, team)
		registry.lock.Release()
	}
	leaving.Add(-1)
}

// awaitFork reports false if the worker is to end. Until the join it helps with the tasks of the last region.
// For noinline, see awaitSeats.
//
//go:noinline
func (m *Member) awaitFork() bool {
	team, running := m.team, &m.up.body.running[m.seat-1]
	var orphanedAt int64
	return m.Tasks.Await(func() bool {
		if running.Load() != 0 {
			return true
		}
		if m.num == 1 && team.orphaned.Load() {
			if now := sys.Now(); orphanedAt == 0 {
				orphanedAt = now
			} else if now-orphanedAt > orphanage {
				dismissOrphans(team)
			}
		}
		return m.dismissed.Load()
	}) && running.Load() != 0
}

// orphanTeams leaves the teams of a thread that is ending to the next that needs one.
func (t *Thread) orphanTeams() {
	for team := pop(&t.parallel); team != nil; team = pop(&t.parallel) {
		timer := team.member(1)
		registry.lock.Acquire(nil)
		team.orphaned.Store(true)
		push(&team.shelf.orphans, team)
		registry.lock.Release()
		timer.Tasks.Bell.Ring() // its next sleeps are short, so it notices when the time is up
	}
}

// dismissOrphans dismisses the given team if it is still an orphan, or all orphans for nil.
func dismissOrphans(only *Team) {
	registry.lock.Acquire(nil)
	for i := range registry.shelves {
		for at := &registry.shelves[i].orphans; *at != nil; {
			if only == nil || *at == only {
				pop(at).dismiss()
			} else {
				at = &(*at).next
			}
		}
	}
	registry.lock.Release()
}

// dismiss ends the team's workers. The last to leave makes the team available again.
func (team *Team) dismiss() {
	workers := team.roster.members[1 : team.workers+1]
	team.orphaned.Store(false)
	team.living.Store(team.workers)
	leaving.Add(team.workers)
	team.workers = 0
	for _, m := range workers {
		m.dismissed.Store(true)
		m.Tasks.Bell.Ring()
	}
}

// Pause ends the workers that the thread keeps for its next regions, and theirs in turn.
func (t *Thread) Pause() {
	for team := pop(&t.parallel); team != nil; team = pop(&t.parallel) {
		team.dismiss()
	}
}

// leaving counts the threads that have been dismissed and may yet call a destructor or a tool.
var leaving atomic.Int32

// PauseOrphans ends the workers that no thread keeps, and waits for all that have been dismissed.
func PauseOrphans() {
	for dismissOrphans(nil); leaving.Load() > 0 && !sys.Alone(); {
		sys.Yield()
	}
}

// InForkedChild forgets all threads but the one that forked. What the others had is left untouched, as they may have
// been in the middle of changing it.
func InForkedChild() {
	registry.lock.Init()
	registry.threads, registry.serial = nil, nil
	clear(registry.shelves[:])
	registry.known.Store(0)
	leaving.Store(0)
	t := sys.Self[Thread]()
	if t == nil {
		return
	}
	registry.known.Store(1)
	t.parallel = nil
	for m := t.Member; m != nil; m = m.outer {
		if m.team.size > 1 {
			m.team.pool.Abandon()
		}
	}
}
