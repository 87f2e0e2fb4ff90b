package event

// The enumerations of omp-tools.h, as far as the host uses them.

// Endpoints of a scope.
const Begin, End = 1, 2

// Kinds of thread.
const InitialThread, WorkerThread = 1, 2

// Flags of a parallel region.
const (
	InvokedByProgram = 1
	InvokedByRuntime = 2
	League           = 1 << 30
	Team             = 1 << 31
)

// Flags of a task.
const (
	Initial    = 1
	Implicit   = 2
	Explicit   = 4
	Target     = 8
	Waiting    = 16 // it stands for a taskwait with depend clauses
	Undeferred = 1 << 27
	Untied     = 1 << 28
	Final      = 1 << 29
	Mergeable  = 1 << 30
)

// Why a thread leaves a task.
const (
	TaskComplete = 1 + iota
	TaskYield
	TaskCancel
	TaskDetach
	TaskEarlyFulfill
	TaskLateFulfill
	TaskSwitch
	TaskwaitComplete
)

// A Sync is a kind of synchronisation region.
type Sync uintptr

// The kinds.
const (
	ExplicitBarrier Sync = 3 + iota
	ImplementationBarrier
	Taskwait
	Taskgroup
	Reducing
	WorkshareBarrier
	ParallelBarrier
	TeamsBarrier
)

// A Mutex is a kind of mutual exclusion.
type Mutex uintptr

// The kinds.
const (
	SimpleLock Mutex = 1 + iota
	TestedLock
	NestableLock
	TestedNestableLock
	Critical
	Atomic
	Ordered
)

// The implementations of mutual exclusion.
const Barging, Turns = 1, 2

// A Construct is a kind of work.
type Construct uintptr

// The kinds.
const (
	Sections       Construct = 2
	SingleExecutor Construct = 3
	SingleOther    Construct = 4
	Distribute     Construct = 6
	Taskloop       Construct = 7
	Scope          Construct = 8
	StaticLoop     Construct = 10
	DynamicLoop    Construct = 11
	GuidedLoop     Construct = 12
)

// What a dispatch event hands out.
const Section, LoopChunk, TaskloopChunk, DistributeChunk = 2, 3, 4, 5

// A Chunk is an ompt_dispatch_chunk_t.
type Chunk struct{ Start, Iterations uint64 }

// Flags of a cancel event.
const (
	CancelParallel = 1 << iota
	CancelSections
	CancelLoop
	CancelTaskgroup
	Activated
	Detected
	Discarded
)

// A Dependence is an ompt_dependence_t.
type Dependence struct {
	Variable uint64
	Type     uint32
}

// Types of dependence.
const In, InOut, MutexInOutSet, Source, Sink, InOutSet, AllMemory = 1, 3, 4, 5, 6, 7, 34

// Severities of an error directive.
const Warning, Fatal = 1, 2

// A State is what a thread is doing.
type State uint32

// The states.
const (
	WorkSerial                State = 0x000
	WorkParallel              State = 0x001
	WorkReduction             State = 0x002
	WaitParallelBarrier       State = 0x011
	WaitWorkshareBarrier      State = 0x012
	WaitExplicitBarrier       State = 0x014
	WaitImplementationBarrier State = 0x015
	WaitTeamsBarrier          State = 0x016
	WaitTaskwait              State = 0x020
	WaitTaskgroup             State = 0x021
	WaitLock                  State = 0x041
	WaitCritical              State = 0x042
	WaitAtomic                State = 0x043
	WaitOrdered               State = 0x044
	Idle                      State = 0x100
	Overhead                  State = 0x101
	Undefined                 State = 0x102
)

var (
	syncStates = [...]State{ExplicitBarrier: WaitExplicitBarrier, ImplementationBarrier: WaitImplementationBarrier,
		Taskwait: WaitTaskwait, Taskgroup: WaitTaskgroup, Reducing: WorkReduction, WorkshareBarrier: WaitWorkshareBarrier,
		ParallelBarrier: WaitParallelBarrier, TeamsBarrier: WaitTeamsBarrier}
	mutexStates = [...]State{SimpleLock: WaitLock, TestedLock: Overhead, NestableLock: WaitLock, TestedNestableLock: Overhead,
		Critical: WaitCritical, Atomic: WaitAtomic, Ordered: WaitOrdered}
)

// State is that of a thread that waits in such a region.
func (s Sync) State() State { return syncStates[s] }

// State is that of a thread that asks for such a mutex.
func (m Mutex) State() State { return mutexStates[m] }
