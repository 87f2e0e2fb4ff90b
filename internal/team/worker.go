package team

import (
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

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
