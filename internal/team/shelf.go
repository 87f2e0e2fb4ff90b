package team

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A shelf has the teams for one level of nesting that no thread leads. A team never shrinks, so if the few large outer
// ones were mixed with the many small inner ones, all of them would in time be large.
type shelf struct {
	unused  *Team // without workers
	orphans *Team // with workers, but their primary thread has ended
}

// orphanage is the nanoseconds for which the workers of a thread that has ended wait for another to need them.
// They must end some time, since a process whose main calls pthread_exit lives as long as any thread.
const orphanage = 100_000_000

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
