//go:build direct

package profile

/*
#include <pthread.h>
extern void weft_profile_initialize(void), weft_profile_finalize(void), weft_profile_forked(void);
extern void weft_profile_thread_end(void), weft_profile_parallel_begin(void), weft_profile_parallel_end(void);
extern void weft_profile_implicit_task(void), weft_profile_sync_wait(void), weft_profile_task_schedule(void);
extern void weft_profile_acquire(void), weft_profile_acquired(void);
*/
import "C"

import (
	"cmp"
	"unsafe"

	"weft/internal/event"
	"weft/internal/sys"
	"weft/internal/team"
)

// The bits of a task's data.
const (
	taskCounted = 1 << iota // an implicit task that has a Tally
	taskWaiting
	taskOfLeague // a team's initial task, which runs its code in a region of one thread that no directive stands for
)

// loneTeam marks a league of one, which is no region: it only passes on to those within it.
const loneTeam Site = 1

var startResult struct{ initialize, finalize, data uintptr }

// StartTool is ompt_start_tool: it returns an ompt_start_tool_result_t under `weft profile`, and otherwise null.
func StartTool() uintptr {
	directory := getenv(DirectoryVariable)
	if directory == "" {
		return 0
	}
	recordDirectory.Free() // a child that was forked during the start starts over
	recordDirectory.Add(directory)
	tracing = getenv(TraceVariable) != ""
	startResult.initialize, startResult.finalize = uintptr(C.weft_profile_initialize), uintptr(C.weft_profile_finalize)
	return sys.Address(&startResult)
}

// Initialize registers the callbacks.
//
//weft:export weft_profile_initialize
func Initialize() bool {
	event.AllowLateJoins()
	set := func(e event.Event, callback unsafe.Pointer) { e.SetCallback(uintptr(callback)) }
	set(event.ThreadEnd, C.weft_profile_thread_end)
	set(event.ParallelBegin, C.weft_profile_parallel_begin)
	set(event.ParallelEnd, C.weft_profile_parallel_end)
	set(event.ImplicitTask, C.weft_profile_implicit_task)
	set(event.SyncRegionWait, C.weft_profile_sync_wait)
	set(event.TaskSchedule, C.weft_profile_task_schedule)
	set(event.MutexAcquire, C.weft_profile_acquire)
	set(event.MutexAcquired, C.weft_profile_acquired)
	set(event.NestLock, C.weft_profile_acquired) // what an owner gets in place of the former
	sys.CallKeepingErrno(uintptr(C.pthread_atfork), 0, 0, uintptr(C.weft_profile_forked), 0)
	return true
}

// Finalize notes that the process ends in good order.
//
//weft:export weft_profile_finalize
func Finalize() {
	if p := current.Load(); p != nil {
		p.Ended = sys.Now()
	}
}

// Forked leaves the parent's Record to the parent.
//
//weft:export weft_profile_forked
func Forked() {
	current.Store(nil)
	opening.Store(unopened)
}

// self is the calling thread. It is nil if the thread has been in no region of this process and create is false,
// or if there is no room.
func self(create bool) *thread {
	data := (**thread)(unsafe.Pointer(team.Inquirer().ToolData())) // ompt_get_thread_data, without the way through C
	if data == nil {
		return nil
	}
	if t := *data; t != nil && t.process == current.Load() {
		return t
	}
	if !create {
		return nil
	}
	*data = claimThread()
	return *data
}

// ThreadEnd passes a thread's Tallies on to a later thread, so that threads which come and go take no more room.
//
//weft:export weft_profile_thread_end
func ThreadEnd(data **thread) {
	if t := *data; t != nil && t.depth == 0 {
		*data = nil
		t.taken.Store(false)
	}
}

// ParallelBegin tells the members of the team where they are.
//
//weft:export weft_profile_parallel_begin
func ParallelBegin(task *uint64, frame uintptr, region *Site, requested, flags uint32, returnAddress uintptr) {
	if flags&event.League != 0 && requested == 1 {
		*region = loneTeam
		return
	}
	if *task&taskOfLeague != 0 {
		return
	}
	opening := team.ToolFork(false)
	if t := self(true); t != nil {
		call := returnAddress - 1 // a tail call has no line of its own, so the region's function comes first
		*region = t.open(cmp.Or(opening.Body, call), call)
	}
	if level := uintptr(region.Level()); *opening.Note != level {
		*opening.Note = level
	}
}

// ParallelEnd counts a call of the region.
//
//weft:export weft_profile_parallel_end
func ParallelEnd(region *Site) {
	if t := self(false); t != nil && region.Level() > 0 {
		t.close(*region)
	}
}

// ImplicitTask brackets a thread's part in a region.
//
//weft:export weft_profile_implicit_task
func ImplicitTask(endpoint uint32, region *Site, task *uint64, size, num, flags uint32) {
	if endpoint != event.Begin {
		if t := self(false); t != nil && *task&taskCounted != 0 {
			t.leave()
		}
		return
	}
	var site Site
	if flags&event.Initial == 0 && num > 0 {
		f := team.ToolFork(true)
		site = NewSite(f.Body, int(*f.Note))
	} else if site = *region; site != 0 && flags&event.Initial != 0 {
		*task = taskOfLeague
	}
	if site.Level() == 0 {
		return
	}
	if t := self(true); t != nil {
		if flags&event.Initial != 0 {
			size = min(size, uint32(t.process.CPUs))
		}
		if t.enter(site, size, num) {
			*task |= taskCounted
		}
	}
}

// SyncWait brackets a wait at a barrier, taskwait or taskgroup. No work follows the last barrier of a region,
// unless that counts as part of the one around it.
//
//weft:export weft_profile_sync_wait
func SyncWait(kind, endpoint uint32, region uintptr, task *uint64) {
	switch {
	case endpoint == event.Begin:
		*task |= taskWaiting
		turnTo(Waiting)
	case event.Sync(kind) != event.ParallelBarrier && event.Sync(kind) != event.TeamsBarrier || *task&taskCounted == 0:
		*task &^= taskWaiting
		turnTo(Working)
	}
}

// TaskSchedule counts as work the tasks that a waiting thread runs.
//
//weft:export weft_profile_task_schedule
func TaskSchedule(prior uintptr, status uint32, next *uint64) {
	switch {
	case next == nil: // an event was fulfilled
	case *next&taskWaiting != 0:
		turnTo(Waiting)
	default:
		turnTo(Working)
	}
}

// Acquire begins a wait for a lock.
//
//weft:export weft_profile_acquire
func Acquire(kind uint32) {
	if m := event.Mutex(kind); m != event.TestedLock && m != event.TestedNestableLock {
		turnTo(Locked)
	}
}

// Acquired ends it.
//
//weft:export weft_profile_acquired
func Acquired() { turnTo(Working) }

func turnTo(activity Activity) {
	if t := self(false); t != nil && t.depth > 0 {
		t.turnTo(activity)
	}
}
