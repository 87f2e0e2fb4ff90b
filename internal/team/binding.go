package team

import (
	"weft/internal/affinity"
	"weft/internal/settings"
)

// binding is a thread's affinity state.
type binding struct{}

// placement is a member's.
type placement struct{}

// placing reports whether regions call the hooks below.
func placing() bool { return len(settings.Global.Bind) > 0 || settings.Global.DisplayAffinity }

// policy is the policy for a region that t opens.
func (t *Thread) policy(clause settings.ProcBind) settings.ProcBind {
	return affinity.Policy(clause, t.Level())
}

// beforeFork runs on the primary thread, still in the outer task, before it starts the workers.
func (t *Thread) beforeFork(*Team) {}

// place runs on each member as it begins an implicit task. An initial task has level 0, and its parent may be nil.
func (t *Thread) place() {}

// afterJoin runs on the primary thread, back in the outer task.
func (t *Thread) afterJoin() {}

// beginWorker runs on a new worker, whether placing or not.
func (t *Thread) beginWorker() {}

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
