//go:build direct

package sys

/*
#define _GNU_SOURCE
#include <link.h>
#include <pthread.h>
extern void weft_before_fork(void), weft_after_fork(void), weft_in_forked_child(void);
*/
import "C"

import "sync/atomic"

var forkHandlers Setup

// watchForks registers package fork's handlers. A second set would wait for the locks that the first has taken.
func watchForks() {
	if forkHandlers.Begin() {
		CallKeepingErrno(uintptr(C.pthread_atfork), uintptr(C.weft_before_fork), uintptr(C.weft_after_fork), uintptr(C.weft_in_forked_child), 0)
		forkHandlers.End()
	}
}

// glibc does not free dl_iterate_phdr's lock in a forked child, so a fork waits for the visits that are under way.
// A visitor counts itself and then reads forker, and a forker names itself and then reads the count.
var visits struct {
	count  atomic.Int32
	forker atomic.Uintptr
}

func thisThread() uintptr { return Call(uintptr(C.pthread_self), 0, 0, 0, 0) }

// VisitModules is dl_iterate_phdr. It reports whether a call of visit has ended the walk.
func VisitModules(visit, data uintptr) bool {
	watchForks()
	for {
		visits.count.Add(1)
		if forker := visits.forker.Load(); forker == 0 || forker == thisThread() { // the program's own handlers may visit
			break
		}
		for visits.count.Add(-1); visits.forker.Load() != 0; {
			Yield()
		}
	}
	ended := int32(Call(uintptr(C.dl_iterate_phdr), visit, data, 0, 0)) != 0
	visits.count.Add(-1)
	return ended
}

// BeforeFork is for one thread at a time.
func BeforeFork() {
	for visits.forker.Store(thisThread()); visits.count.Load() != 0; {
		Yield()
	}
}

// Forking reports whether the calling thread is between BeforeFork and what follows it.
func Forking() bool {
	forker := visits.forker.Load()
	return forker != 0 && forker == thisThread()
}

// AfterFork follows in the parent.
func AfterFork() { visits.forker.Store(0) }

// InForkedChild follows in the child.
func InForkedChild() {
	visits.count.Store(0)
	visits.forker.Store(0)
	forkHandlers.End()
}
