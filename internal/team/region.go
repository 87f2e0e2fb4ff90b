package team

import (
	"unsafe"

	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
)

// Clauses are those of a parallel or teams construct. The zero value is none.
type Clauses struct {
	NumThreads int32 // or a teams construct's thread_limit
	NumTeams   int32
	Nested     []int32 // the rest of a num_threads list
	Bind       settings.ProcBind

	// A strict num_threads clause, with its severity and message.
	Strict, Fatal bool
	Message       *byte
}

// Parallel runs a parallel region on a team from Recruit.
func (t *Thread) Parallel(team *Team, b *Body) {
	t.Fork(team, b)
	t.Run(b)
	t.Join()
}

// Recruit gets a team ready for a parallel region. Parallel or Fork follows.
func (t *Thread) Recruit(c *Clauses) *Team {
	icv, outer := t.ICV(), t.team
	wanted := c.NumThreads
	if wanted <= 0 {
		wanted = icv.NumThreads
	}
	var team *Team
	if wanted == 1 || outer.activeLevel >= int32(icv.MaxActiveLevels) {
		team = t.serialTeam()
	} else {
		team = t.limitedTeam(wanted, icv, c.Strict)
	}
	if team.wanted = wanted; c.Strict && team.size < wanted {
		c.reportShortfall()
	}

	nested, at := outer.nested, outer.nestedAt
	if len(c.Nested) > 0 {
		team.sizes = sys.Grow(team.sizes[:cap(team.sizes)], len(c.Nested))[:len(c.Nested)]
		copy(team.sizes, c.Nested)
		nested, at = &team.sizes, 0
	}
	var numThreads int32
	if int(at) < len(*nested) {
		numThreads = (*nested)[at]
		at++
	}
	team.inherit(t, icv, c.Bind)
	update(&team.nested, nested)
	update(&team.nestedAt, at)
	update(&team.numThreads, numThreads)
	update(&team.level, outer.level+1)
	update(&team.activeLevel, outer.activeLevel+min(team.size-1, 1))
	update(&team.league, 0)
	return team
}

// RecruitPushed is Recruit with the clauses that calls have pushed, which it uses up.
func (t *Thread) RecruitPushed() *Team {
	team := t.Recruit(&t.Pushed)
	t.Pushed = Clauses{}
	return team
}

// update leaves a field's cache line with its readers if the value is the same.
func update[T comparable](field *T, value T) {
	if *field != value {
		*field = value
	}
}

// inherit sets the part of the context that regions and leagues have alike.
func (team *Team) inherit(t *Thread, icv *settings.ICV, bind settings.ProcBind) {
	type words [unsafe.Sizeof(*icv) / 8]uint64 // quicker to compare than the fields
	for i := range len(words{}) {
		update(&(*words)(unsafe.Pointer(&team.icv))[i], (*words)(unsafe.Pointer(icv))[i])
	}
	update(&team.parent, t.Member)
	update(&team.group, t.team.group)
	if team.size > 1 {
		update(&team.floatControl, sys.FloatControl())
	}
	if placing() {
		update(&team.policy, t.policy(bind))
	}
}

func (c *Clauses) reportShortfall() {
	message := "a num_threads(strict) clause asks for more threads than can be had"
	if c.Message != nil {
		message = sys.String(c.Message)
	}
	if c.Fatal {
		sys.Fatal(message)
	}
	sys.Warn(message)
}

// limitedTeam is a team of as many of the wanted threads as the ICVs allow and the system gives.
func (t *Thread) limitedTeam(wanted int32, icv *settings.ICV, strict bool) *Team {
	if icv.Dynamic && !strict {
		wanted = min(wanted, t.freeCPUs())
	}
	if icv.ThreadLimit == settings.Unlimited {
		return t.teamOf(wanted)
	}
	group := t.team.group
	for {
		busy := group.busy.Load()
		reserved := max(min(wanted, icv.ThreadLimit-busy)-1, 0)
		if group.busy.CompareAndSwap(busy, busy+reserved) {
			team := t.teamOf(reserved + 1)
			team.reserved = reserved
			return team
		}
	}
}

// Fork begins the team's region: its workers run the body, and t becomes its primary thread.
func (t *Thread) Fork(team *Team, b *Body) {
	if event.On() {
		t.traceFork(team, b)
	}
	m := t.lead(team)
	if placing() {
		t.beforeFork(team)
	}
	m.beginImplicit(t, b)
}

// Size is the number of members.
func (team *Team) Size() int32 { return team.size }

// signal starts those that the member leads, the largest subtrees first.
func (m *Member) signal(b *Body) {
	for level := m.levels - 1; level >= 0; level-- {
		c, seats := m.circles[level], int(m.seats[level])
		// Word by word, as they were just written: a wider load would wait for those stores.
		c.body.fn, c.body.shape = b.fn, b.shape
		for i := range min(b.count, inlineArgs) {
			c.body.args[i] = b.args[i]
		}
		for i := range seats - 1 {
			sys.StoreRelease32(&c.body.running[i], 1) // pairs with awaitFork
		}
		c.ring(1, seats)
	}
}

// collect waits until the member's subtree has finished its implicit tasks and all that those generated.
func (m *Member) collect() {
	m.Tasks.Drain()
	for level := range m.levels {
		m.awaitJoin(&m.circles[level].body)
	}
}

// awaitJoin waits for one circle. For noinline, see awaitSeats.
//
//go:noinline
func (m *Member) awaitJoin(b *Body) {
	m.Tasks.Await(func() bool { return b.running[0].Load()|b.running[1].Load()|b.running[2].Load() == 0 })
}

// Join ends the region that t is the primary thread of. Workers do not wait for it: there is nothing to tell them.
func (t *Thread) Join() {
	m, team := t.Member, t.team
	if event.On() {
		t.traceJoin()
	} else {
		m.collect()
	}
	team.pool.Quiesce()
	if settings.Global.Cancellation && m.Tasks.RegionCancelled() {
		team.resize(team.size, true) // the members disagree on how many constructs there were
		sys.Free(team.leftover.Swap(nil))
	}
	if team.reserved != 0 {
		team.group.busy.Add(-team.reserved)
		team.reserved = 0
	}
	switch {
	case team.pool.Abandoned:
	case team.workers == 0:
		push(&t.serial, team)
	default:
		push(&t.parallel, team)
	}
	if m.outer != nil { // or else the thread ends, and a tool may still ask where it is
		t.Member = m.outer
		t.Num, t.Size, t.DoacrossDepth = t.num, t.team.size, int32(t.Loop.Depth())
		if placing() {
			t.afterJoin()
		}
		if event.On() {
			t.traceJoined(team)
		}
	}
}
