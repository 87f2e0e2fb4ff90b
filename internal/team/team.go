package team

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/event"
	"weft/internal/loop"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/task"
)

// A Team is the members of a parallel region. It stays ready between regions, with its workers, and is reused but
// never freed: a member may still look at it after the join.
type Team struct {
	// Read by all members at each fork, so the primary thread writes only what has changed.
	context
	size       int32
	generation uint64 // advances when members must call resize
	firstPhase uint64 // of this generation
	roster     *roster
	_          sys.Pad

	// Used by the primary thread only.
	primary  *Member
	workers  int32 // that have been started
	reserved int32 // threads counted in group.busy
	wanted   int32 // members, by the construct
	sizes    []int32
	next     *Team
	shelf    *shelf // if it may have workers
	_        sys.Pad

	orphaned      atomic.Bool
	living        atomic.Int32 // workers that have yet to leave a dismissed team
	loopCancelled atomic.Uint64
	leftover      atomic.Pointer[task.Reductions] // of a construct that a cancellation cut short
	_             sys.Pad
	notice        notice // for a team of more than one circle: see noticeBoard
	_             sys.Pad
	own           contentionGroup // of an initial team
	pool          task.Pool
	loops         loop.Shared
	traced        tracedRegion
}

// context is what the members of a team inherit from the task that opened its region.
type context struct {
	icv                settings.ICV
	parent             *Member
	group              *contentionGroup
	level, activeLevel int32
	floatControl       uint64
	nested             *[]int32 // the list of nthreads-var
	nestedAt           int32    // its element for the next level
	numThreads         int32    // from that list, in place of the ICV's; or 0
	league             int32    // how many initial teams the members stand for, or 0 in a parallel region
	policy             settings.ProcBind
}

// A contentionGroup is an initial thread and all that descend from it.
type contentionGroup struct {
	teamNum, numTeams int32
	busy              atomic.Int32 // workers, counted only under a thread limit
}

// A roster lists the members as each package wants them. One that is outgrown is left as it is, for members that
// have yet to notice.
type roster struct {
	members []*Member
	tasks   []*task.Worker
	loops   []*loop.Member
}

// A Member is one place in a team. Member 0 is whichever thread opens the region; each other has its own worker.
type Member struct {
	team       *Team
	num        int32
	generation uint64
	outer      *Member // of member 0: what its thread returns to
	singles    uint64  // single constructs that it has met
	notice     *notice
	tree
	placement
	dismissed  atomic.Bool
	reducing   method
	Sectioning bool // it has entered a sections construct, but does not know the count yet

	Tasks task.Worker
	Loop  loop.Member

	reduceData uintptr // read by its leader
	traced     tracedMember
}

func newTeam() *Team {
	team := sys.NewLasting[Team]()
	team.primary = team.addMember(0)
	team.resize(1, false)
	return team
}

func (team *Team) member(num int32) *Member { return team.roster.members[num] }

// addMember makes sure that there is a member with the given number, after all with lower ones.
func (team *Team) addMember(num int32) *Member {
	r := team.roster
	if r == nil || int(num) == len(r.members) {
		grown, n := sys.NewLasting[roster](), 1<<bits.Len32(uint32(num))
		*grown = roster{sys.NewSlice[*Member](n), sys.NewSlice[*task.Worker](n), sys.NewSlice[*loop.Member](n)}
		if r != nil {
			copy(grown.members, r.members)
			copy(grown.tasks, r.tasks)
			copy(grown.loops, r.loops)
		}
		r, team.roster = grown, grown
	}
	if r.members[num] == nil {
		m := sys.New[Member]()
		m.team, m.num = team, num
		m.Tasks.Init(&team.pool, int(num))
		m.Loop.Init(&team.loops, &m.Tasks, int(num))
		r.members[num], r.tasks[num], r.loops[num] = m, &m.Tasks, &m.Loop
		m.joinTree()
	}
	return r.members[num]
}

// resize is the primary thread's part in changing the size, or in starting afresh after a cancellation.
func (team *Team) resize(size int32, cancelled bool) {
	team.loops.Resize(team.roster.loops[:size], cancelled)
	team.size = size
	team.firstPhase = team.member(0).Tasks.Phase + 1
	team.generation++
	*team.noticeBoard() = notice{}
}

// beginImplicit passes the fork on to those that the member leads, and begins its implicit task on the thread t.
func (m *Member) beginImplicit(t *Thread, b *Body) {
	team := m.team
	if m.generation == team.generation {
		m.Tasks.NextPhase()
	} else {
		m.generation, m.singles, m.notice = team.generation, 0, team.noticeBoard()
		m.Tasks.Resize(team.roster.tasks[:team.size], team.firstPhase)
		m.shapeTree()
	}
	if m.levels > 0 {
		m.signal(b)
	}
	icv := &m.Tasks.Implicit().ICV
	if *icv = team.icv; team.numThreads != 0 {
		icv.NumThreads = team.numThreads
	}
	m.Loop.Settle()
	t.Member, t.Num, t.Size = m, m.num, team.size
	if placing() {
		t.place()
	}
	if event.On() {
		t.traceImplicit()
	}
}

// lead makes t the primary thread of a team.
func (t *Thread) lead(team *Team) *Member {
	m := team.primary
	m.outer = t.Member
	m.attach(t)
	return m
}

func (m *Member) attach(t *Thread) { m.Tasks.Waiter, m.Tasks.GlobalNum = &t.Waiter, t.GlobalNum }

// pop takes the top team off one of a thread's stacks.
func pop(stack **Team) *Team {
	team := *stack
	if team != nil {
		*stack = team.next
	}
	return team
}

func push(stack **Team, team *Team) { team.next, *stack = *stack, team }

func (t *Thread) serialTeam() *Team {
	if team := pop(&t.serial); team != nil {
		return team
	}
	return spareSerialTeam()
}

//go:noinline
func spareSerialTeam() *Team {
	registry.lock.Acquire(nil)
	team := pop(&registry.serial)
	registry.lock.Release()
	if team == nil {
		return newTeam()
	}
	return team
}
