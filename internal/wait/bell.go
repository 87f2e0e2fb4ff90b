package wait

import (
	"sync/atomic"

	"weft/internal/sys"
)

// A Bell wakes the threads that sleep until some condition holds. Its word is a count of rings above one bit,
// which says that somebody may be asleep.
//
//	sleeper                               ringer
//	1. sets the bit                       1. makes the condition true, by a release store
//	2. lets stores in flight settle       2. reads the word
//	3. checks the condition               3. if the bit is set, advances the word and wakes all
//	4. sleeps while the word is unchanged
//
// The ringer has no fence between its first two steps, as that would make every fork and barrier wait for a cache
// line. So its read may overtake its store and miss the bit. The store then lands while the sleeper settles, and
// step 3 sees it. No CPU promises that, so each sleep also has a time limit: a missed ring costs time, never a hang.
//
// A Bell is rung after the event that lets its owner go on, so its memory must never be freed.
type Bell struct {
	word atomic.Uint32
}

const (
	asleep = 1

	// Nanoseconds: several times what a store takes to reach another socket.
	settling = 1_000
	// The time limit starts small, and grows so fast that an idle thread all but never wakes.
	firstBackstop, backstopGrowth, lastBackstop = 2_000_000, 8, 1 << 40
)

// Ring wakes the sleepers, if there are any.
func (b *Bell) Ring() {
	if b.word.Load()&asleep != 0 {
		b.wake()
	}
}

func (b *Bell) wake() {
	if word := b.word.Load(); word&asleep != 0 && b.word.CompareAndSwap(word, word+1) {
		sys.Wake(&b.word, sys.Everyone)
	}
}

// Until returns once done does. Whoever makes that so rings the bell.
func (w *Waiter) Until(bell *Bell, done func() bool) {
	for s := w.Spin(); !done(); {
		if s.Tired() {
			s.Sleep(bell, done)
		}
	}
}

// Sleep blocks until the bell rings, unless done. It may return early.
func (s *Spin) Sleep(bell *Bell, done func() bool) {
	old := bell.word.Or(asleep)
	for until := sys.Now() + settling; sys.Now() < until && !done(); {
		sys.Pause()
	}
	if !done() {
		s.SleepOn(&bell.word, old|asleep, old&asleep == 0)
	}
}

// SleepOn blocks while a word has the given value. It may return early.
// Announced says that the caller has only just marked the word, so that a waker may have missed the mark.
func (s *Spin) SleepOn(word *atomic.Uint32, value uint32, announced bool) {
	if announced || s.backstop == 0 {
		s.backstop = firstBackstop
	} else {
		s.backstop = min(s.backstop*backstopGrowth, lastBackstop)
	}
	sys.Sleep(word, value, s.backstop)
	if s.waiter != nil {
		s.waiter.resume(false)
	}
}
