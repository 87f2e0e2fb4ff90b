package team

import (
	"cmp"

	"weft/internal/affinity"
	"weft/internal/settings"
)

// BeginInitial begins an initial task on the calling thread, in a contention group of its own, as team number num of
// a league of count. EndInitial ends it.
func (t *Thread) BeginInitial(icv *settings.ICV, num, count int32) {
	team := t.serialTeam()
	team.own.teamNum, team.own.numTeams = num, count
	team.context = context{}
	team.icv, team.parent, team.group, team.nested, team.nestedAt = *icv, t.Member, &team.own, &settings.Global.NumThreads, 1
	t.lead(team).beginImplicit(t, nil)
}

// EndInitial waits for the tasks of the initial task, and returns to the task before it.
func (t *Thread) EndInitial() { t.Join() }

// League is the number of teams that a teams construct makes, and the ICVs of their initial tasks.
func (t *Thread) League(c *Clauses) (count int32, icv settings.ICV) {
	count, icv = max(cmp.Or(c.NumTeams, settings.Global.NumTeams), 1), *t.ICV()
	if limit := cmp.Or(c.NumThreads, settings.Global.TeamsThreadLimit); limit > 0 {
		icv.ThreadLimit = limit
	}
	return count, icv
}

// Teams is the teams construct. Teams cannot wait for each other, so a thread for each CPU runs them in turn.
func (t *Thread) Teams(c *Clauses, b *Body) {
	count, icv := t.League(c)
	threads := min(count, settings.Global.Procs)
	if t.ActiveLevel() > 0 {
		threads = 1
	}
	if icv.ThreadLimit == settings.Unlimited && threads > 1 { // the teams share the CPUs
		icv.NumThreads = min(icv.NumThreads, max(settings.Global.Procs/threads, 1))
	}
	team := t.teamOf(threads)
	team.inherit(t, &icv, settings.Global.TeamsBind)
	update(&team.level, t.team.level)
	update(&team.league, count)
	t.Fork(team, b)
	t.runTeams(b)
	t.Join()
}

func (t *Thread) runTeams(b *Body) {
	team := t.team
	if !bindsThreads() { // dealt round, which evens out work that grows with the team's number
		for num := int64(t.Num); num < int64(team.league); num += int64(team.size) {
			t.runTeam(b, int32(num))
		}
		return
	}
	// Each team is placed as if it had a thread of its own. Neighbours share a place, so a thread takes a run of them.
	own := t.at
	end := affinity.ShareStart(t.Num+1, team.league, team.size)
	for num := affinity.ShareStart(t.Num, team.league, team.size); num < end; num++ {
		t.at = team.parent.at.Member(team.policy, num, team.league)
		t.bound.Move(t.at.Place)
		t.runTeam(b, num)
	}
	t.at = own
	t.bound.Move(own.Place)
}

func (t *Thread) runTeam(b *Body, num int32) {
	t.BeginInitial(&t.team.icv, num, t.team.league)
	t.Run(b)
	t.EndInitial()
}
