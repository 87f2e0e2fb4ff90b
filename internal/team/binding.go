package team

import (
	"weft/internal/affinity"
	"weft/internal/settings"
	"weft/internal/topology"
)

// binding is a thread's affinity state.
type binding struct {
	bound affinity.Binding
	home  affinity.Placement // of one of the program's own threads, once it has needed one
	shown *shownLine         // in a worker's member, where its primary thread can see it
	own   shownLine          // serves any other thread
}

// placement is a member's. Between regions the primary thread may use it, and during them the member.
type placement struct {
	at         affinity.Placement // zero unless threads are bound, and in an initial task until it is needed
	line       shownLine
	due        bool   // the member is to display its affinity
	hiredUnder uint64 // of member 0: a digest of the mask that the team's workers inherited
}

// A shownLine is what a thread last displayed of itself.
type shownLine struct{ level, size, place int32 }

func bindsThreads() bool { return len(settings.Global.Bind) > 0 }

// placing reports whether regions call the hooks below.
func placing() bool { return bindsThreads() || settings.Global.DisplayAffinity }

// policy is the policy for a region that t opens.
func (t *Thread) policy(clause settings.ProcBind) settings.ProcBind {
	return affinity.Policy(clause, t.bindVar())
}

// bindVar keeps the mark of a lasting clause, which holds at all the levels that OMP_PROC_BIND does not name.
func (t *Thread) bindVar() settings.ProcBind {
	if t.team.policy&settings.BindLasting != 0 && int(t.Level()) >= len(settings.Global.Bind) {
		return t.team.policy
	}
	return settings.Global.BindAt(t.Level())
}

// ProcBind is the first element of the current task's bind-var.
func (t *Thread) ProcBind() settings.ProcBind { return t.bindVar() &^ settings.BindLasting }

// settle gives the current task a placement if it is due one. It binds one of the program's own threads the first time.
func (t *Thread) settle() {
	if t.at.Count != 0 || !bindsThreads() {
		return
	}
	if t.home.Count == 0 {
		if t.home = affinity.Initial(); !settings.Global.KMPAffinity.Reset {
			t.bound.Move(t.home.Place)
		}
	}
	t.at = t.home
}

// beforeFork runs on the primary thread, still in the outer task, before it starts the workers.
func (t *Thread) beforeFork(team *Team) {
	t.settle()
	if !settings.Global.DisplayAffinity || team.league != 0 {
		return
	}
	members, changed := team.roster.members[:team.size], false
	for num, m := range members {
		last := &m.line
		if num == 0 {
			last = t.lastShown()
		}
		now := shownLine{team.level, team.size, t.at.Member(team.policy, m.num, team.size).Place}
		changed, *last = changed || *last != now, now
	}
	for _, m := range members {
		m.due = changed
	}
}

func (t *Thread) lastShown() *shownLine {
	if t.shown != nil {
		return t.shown
	}
	return &t.own
}

// place runs on each member as it begins an implicit task. An initial task has no policy, and its parent may be nil.
func (t *Thread) place() {
	team := t.team
	if t.at = (affinity.Placement{}); team.parent != nil {
		t.at = team.parent.at.Member(team.policy, t.Num, t.Size)
	}
	if team.policy != settings.BindFalse {
		t.bound.Move(t.at.Place)
	}
	if t.due {
		t.due = false
		facts := t.AffinityFacts()
		facts.Display("")
	}
}

// afterJoin runs on the primary thread, back in the outer task.
func (t *Thread) afterJoin() {
	if settings.Global.KMPAffinity.Reset && t.outer == nil && t.num == 0 && t.bound.Placed() {
		t.bound.Release()
	}
}

// hired prepares the state of a worker that is about to start.
func (t *Thread) hired() { t.shown, t.line = &t.line, shownLine{} }

// beginWorker runs on a new worker, whether placing or not.
func (t *Thread) beginWorker() {
	if !bindsThreads() {
		affinity.Unpin()
	}
}

// adoptAlike is adopt, but passes over workers that were started under another CPU mask than the caller's.
func (t *Thread) adoptAlike() *Team {
	for mask := affinity.MaskDigest(); ; {
		team := t.adopt()
		if primary := team.member(0); team.workers == 0 || primary.hiredUnder == mask || bindsThreads() {
			primary.hiredUnder = mask
			return team
		}
		team.dismiss()
	}
}

// Placement is the current task's partition, and the place that its thread is bound to or else -1.
func (t *Thread) Placement() affinity.Placement {
	t.settle()
	at := t.at
	if !bindsThreads() {
		at = affinity.Whole(0, int32(settings.Global.Places.Len()))
	}
	if !t.bound.Placed() {
		at.Place = -1
	}
	return at
}

// Confine takes the thread out of the runtime's binding, and gives it CPUs of the program's choice.
// It returns 0 or the system's error.
func (t *Thread) Confine(cpus *topology.Set) int32 { return t.bound.Override(cpus) }

// Unbind gives the thread all available CPUs until it next enters a region. It returns 0 or the system's error.
func (t *Thread) Unbind() int32 {
	t.settle()
	return t.bound.Release()
}

// AffinityFacts is what an affinity format can say of the thread.
func (t *Thread) AffinityFacts() affinity.Facts {
	t.settle()
	return affinity.Facts{TeamNum: t.TeamNum(), NumTeams: t.NumTeams(), Level: t.Level(),
		ThreadNum: t.Num, NumThreads: t.Size, AncestorThreadNum: t.AncestorThreadNum(t.Level() - 1)}
}

// freeCPUs is how many threads a team may have under OMP_DYNAMIC.
func (t *Thread) freeCPUs() int32 {
	return affinity.FreeCPUs(func() int32 {
		awake := int32(1)
		if team := t.parallel; team != nil {
			for _, m := range team.roster.members[1 : team.workers+1] {
				if !m.Tasks.Dozing() {
					awake++
				}
			}
		}
		return awake
	})
}
