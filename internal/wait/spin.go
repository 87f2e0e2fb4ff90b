// Package wait is how every thread of the runtime waits: it spins, gives way if it shares its core, and then sleeps.
package wait

import (
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
)

const (
	// The most pauses before the first poll: about a cache line's round trip. See Waiter.lead.
	longestLead = 16
	// A wait that ends within this many further polls was nearly over at the first.
	nearMiss = 8
	// Reading the clock costs as much as two polls.
	pollsPerClock = 32

	// The remaining constants are nanoseconds.

	// Long enough to bridge the serial work between the regions of most programs (bench: region-after-1ms).
	adaptiveSpin = 2_000_000
	// A thread that seems to have its core to itself checks that by a yield, at growing intervals.
	firstProbe, longestProbe = 2_000, 30_000
	// A yield that takes this long has run some other thread.
	switchedYield = 5_000
	// A yield that takes this long has lost a time slice, which a sleep would not have (bench: the busy table).
	costlyYield = 250_000
	// How long a thread spins while it may not yield.
	bannedSpin = 20_000
	// The longest ban on yielding, as a multiple of what the yield that caused it cost.
	longestBan = 32
	// The kernel looks for an idle core for a thread that wakes, but leaves one that yields where it is for ten
	// milliseconds or more. So a thread that shares its core tries a sleep, at growing intervals.
	firstParting, longestParting = 100_000, 30_000_000
)

// sharingCredit is how many yields in a row must find the core free before a thread spins again.
// One is too few, since the kernel may ignore a yield.
const sharingCredit = 4

// A Waiter is what one thread has learnt about its core. Only that thread uses it.
type Waiter struct {
	// A poll takes the cache line away from a partner that has read it and is about to write the answer, which then
	// comes two transfers later (bench: region, barrier, ordered). So the first poll is held back for as long as
	// short waits have lately lasted. That depends on how far apart the cores are, and changes as the program runs.
	lead  uint32 // in quarters of a pause
	polls uint32 // of the latest wait

	sharing  int32 // above zero while other threads want the core
	cpu      uint32
	ban      int64 // the length of the latest ban on yielding
	banUntil int64
	parting  int64 // the latest interval between sleeps that look for another core
	partAt   int64
}

// visitors holds, for each CPU, the Waiter that last waited there.
var visitors [1024]struct {
	last atomic.Uintptr
	_    [sys.CacheLine - 8]byte
}

// visit reports whether another of our threads has waited on this CPU since this one did.
func (w *Waiter) visit() bool {
	cpu := sys.CPU()
	stayed := cpu == w.cpu
	w.cpu = cpu
	last := &visitors[cpu%uint32(len(visitors))].last
	return last.Load() != sys.Address(w) && last.Swap(sys.Address(w)) != 0 && stayed
}

// resume takes note of who had the core while the thread was away.
func (w *Waiter) resume(switched bool) {
	if w.visit() || switched {
		w.sharing = sharingCredit
	} else if w.sharing > 0 {
		if w.sharing--; w.sharing == 0 {
			w.parting = 0
		}
	}
}

func (w *Waiter) yield(now int64) {
	sys.Yield()
	took := sys.Now() - now
	w.resume(took > switchedYield && took < costlyYield)
	if took < costlyYield {
		return
	}
	// One costly yield may be chance. A busy neighbour makes the next one costly too.
	if now-w.banUntil < took {
		w.ban = min(max(2*w.ban, took), longestBan*took)
	} else {
		w.ban = 0
	}
	w.banUntil = now + took + w.ban
}

// A Spin is one wait in progress.
type Spin struct {
	waiter   *Waiter
	polls    uint32
	lookAt   uint32 // polls when it last read the clock
	began    int64
	probeAt  int64
	backstop int64
}

// Spin begins a wait. A thread without a Waiter passes nil, and learns anew each time.
func (w *Waiter) Spin() Spin { return Spin{waiter: w} }

// Tired lets a moment pass between two polls, and reports whether the thread should sleep instead.
func (s *Spin) Tired() bool {
	w := s.waiter
	if w == nil || !s.spinning() {
		return s.TiredAfter(1)
	}
	if s.polls > 0 {
		w.polls++
		return s.TiredAfter(1)
	}
	if w.polls-1 < nearMiss {
		w.lead = min(w.lead+4, 4*longestLead)
	} else if w.lead > 0 {
		w.lead--
	}
	w.polls = 0
	return s.TiredAfter(int(w.lead/4 + 1))
}

// TiredAfter is Tired for a thread that wants the given number of pauses between its polls.
func (s *Spin) TiredAfter(pauses int) bool {
	if s.spinning() {
		for range pauses {
			sys.Pause()
		}
		if s.polls += uint32(pauses); s.polls < s.lookAt+pollsPerClock {
			return false
		}
		s.lookAt = s.polls
	}
	return s.giveWay()
}

// spinning reports whether a pause is only a pause: the thread has a core to itself and has not slept yet.
func (s *Spin) spinning() bool { return s.backstop == 0 && (s.waiter == nil || s.waiter.sharing == 0) }

func (s *Spin) giveWay() bool {
	var unknown Waiter
	w := s.waiter
	if w == nil {
		w = &unknown
	}
	now := sys.Now()
	if s.began == 0 {
		s.began, s.probeAt = now, now+firstProbe
		w.visit()
	}
	waited, budget := now-s.began, settings.Global.Spin
	if budget == settings.SpinAdaptive {
		budget = adaptiveSpin
		if now < w.banUntil {
			return w.sharing > 0 || waited >= bannedSpin
		}
		if w.sharing == sharingCredit && now >= w.partAt {
			w.parting = min(2*w.parting+firstParting, longestParting)
			w.partAt = now + w.parting
			return true
		}
	}
	if waited >= budget {
		return true
	}
	if w.sharing > 0 || now >= s.probeAt {
		w.yield(now)
		s.probeAt = now + min(firstProbe+waited, longestProbe)
	}
	return false
}

// Waited is about how many nanoseconds the wait has lasted.
func (s *Spin) Waited() int64 {
	if s.began == 0 {
		return 0
	}
	return sys.Now() - s.began
}
