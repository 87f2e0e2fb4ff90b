//go:build direct

package profile

import (
	"cmp"
	"sync/atomic"

	"weft/internal/sys"
)

// A thread is the private state of one of the program's threads.
type thread struct {
	process *process
	number  uint32
	taken   atomic.Bool
	clock   clock

	depth   int
	members [MaxLevel]*Tally // the regions that it is in, the innermost last
	opened  [MaxLevel]struct {
		site  Site
		call  uintptr
		at    int64
		tally *Tally
	} // the regions that it has opened, by level

	tallies []Tally // what is left of its Page
	spans   []Span  // what is left of its Block
	buckets [1 << bucketBits]*link
}

const bucketBits = 8

type link struct {
	*Tally
	next *link
}

// claimThread finds a state for the calling thread, or nil.
func claimThread() *thread {
	p := thisProcess()
	if p == nil {
		return nil
	}
	for number := range p.threads {
		slot := &p.threads[number]
		if t := slot.Load(); t == nil {
			t = sys.New[thread]()
			t.process, t.number = p, uint32(number)
			if t.taken.Store(true); slot.CompareAndSwap(nil, t) {
				return t
			}
			sys.Free(t)
		} else if !t.taken.Load() && t.taken.CompareAndSwap(false, true) {
			return t
		}
	}
	p.Overflowed.Store(true)
	return nil
}

func (t *thread) now() int64 { return t.clock.now(sys.Ticks(), sys.Ticks, sys.Now) }

// open begins a region and returns its Site, or 0 if it lies too deep.
func (t *thread) open(address, call uintptr) Site {
	level := 1
	if t.depth > 0 {
		level += t.members[t.depth-1].Site.Level()
	}
	if level > MaxLevel {
		return 0
	}
	region := &t.opened[level-1]
	region.site, region.at, region.tally = NewSite(address, level), t.now(), nil
	region.call = call
	if level == 1 {
		t.process.Open(t.number == 0, region.at)
	}
	return region.site
}

// close ends a region, unless it was the parent process that opened it.
func (t *thread) close(site Site) {
	region := &t.opened[site.Level()-1]
	if region.site != site {
		return
	}
	now := t.now()
	if region.site = 0; region.tally != nil {
		region.tally.Opened = 0
		t.charge(region.tally, Enclosing, region.at, now)
	}
	if site.Level() == 1 {
		t.process.Close(t.number == 0, now)
	}
}

// enter begins the thread's part in a region, and reports whether it is counted. To the enclosing region, all of it
// is work. Numbers go past the size in a league, whose threads each run several teams.
func (t *thread) enter(site Site, size, num uint32) bool {
	if t.depth == len(t.members) {
		return false
	}
	tally := t.tally(site, size, num%size)
	if tally == nil {
		return false
	}
	if region := &t.opened[site.Level()-1]; region.site == site && region.tally == nil {
		region.tally, tally.Opened = tally, region.at
		tally.Call = cmp.Or(tally.Call, uint64(region.call))
	}
	if num < size {
		tally.Calls++
	}
	tally.Since, tally.Activity = t.now(), Working
	t.members[t.depth] = tally
	t.depth++
	return true
}

func (t *thread) leave() {
	if t.depth == 0 { // the parent process entered
		return
	}
	// The totals do without the time spent Waiting, which is whatever was not spent otherwise.
	if tally := t.members[t.depth-1]; tally.Activity == Waiting && !tracing {
		tally.Activity = Outside
	}
	t.turnTo(Outside)
	t.depth--
}

func (t *thread) turnTo(activity Activity) {
	if tally := t.members[t.depth-1]; tally.Activity != activity {
		now := t.now()
		t.charge(tally, tally.Activity, tally.Since, now)
		tally.Since, tally.Activity = now, activity
	}
}

func (t *thread) charge(tally *Tally, activity Activity, start, end int64) {
	tally.Spent[activity] += end - start
	if !tracing {
		return
	}
	if len(t.spans) == 0 {
		if t.spans = t.process.claimBlock(end); t.spans == nil {
			return
		}
	}
	t.spans[0] = Span{start, end, t.process.indexOf(tally), activity}
	t.spans = t.spans[1:]
}

// tally finds or makes a Tally. It is nil if there is no room.
func (t *thread) tally(site Site, size, num uint32) *Tally {
	bucket := &t.buckets[(uint64(site)+uint64(size)<<32+uint64(num)<<44)*sys.Golden>>(64-bucketBits)]
	for l := *bucket; l != nil; l = l.next {
		if l.Site == site && l.Size == size && l.Num == num {
			return l.Tally
		}
	}
	if len(t.tallies) == 0 {
		if t.tallies = t.process.claimPage(); t.tallies == nil {
			return nil
		}
	}
	tally := &t.tallies[0]
	t.tallies = t.tallies[1:]
	tally.Site, tally.Size, tally.Num, tally.Thread = site, size, num, t.number
	tally.Module = t.process.moduleOf(uintptr(site.Address()))
	l := sys.New[link]()
	l.Tally, l.next, *bucket = tally, *bucket, l
	return tally
}
