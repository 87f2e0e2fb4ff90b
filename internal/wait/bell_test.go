package wait

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"weft/internal/settings"
	"weft/internal/sys"
)

// Each thread waits for its turn on a bell that all share. Only the turn orders the accesses to log.
func TestTurnsGoRoundOneBell(t *testing.T) {
	const threads, turns = 5, 1000
	for _, settings.Global.Spin = range []int64{settings.SpinAdaptive, 0} {
		var (
			bell  Bell
			turn  atomic.Uint64
			log   []uint64
			group sync.WaitGroup
		)
		for first := range uint64(threads) {
			group.Go(func() {
				var w Waiter
				for mine := first; mine < turns; mine += threads {
					w.Until(&bell, func() bool { return turn.Load() == mine })
					log = append(log, mine)
					sys.StoreRelease64(&turn, mine+1)
					bell.Ring()
				}
			})
		}
		group.Wait()
		for i := range uint64(turns) {
			if log[i] != i {
				t.Fatalf("turn %d came in place %d", log[i], i)
			}
		}
	}
}

// The sleepers' time limit is too far off to stand in for the ring.
func TestRingWakesEverySleeper(t *testing.T) {
	var (
		bell   Bell
		group  sync.WaitGroup
		marked atomic.Int32
	)
	const sleepers = 4
	for range sleepers {
		group.Go(func() {
			word := bell.word.Or(asleep) | asleep
			marked.Add(1)
			for s := (Spin{backstop: lastBackstop}); bell.word.Load() == word; {
				s.SleepOn(&bell.word, word, false)
			}
		})
	}
	for marked.Load() < sleepers {
		runtime.Gosched()
	}
	bell.Ring()
	group.Wait()
	if word := bell.word.Load(); word&asleep != 0 {
		t.Errorf("the word %#x still says that somebody sleeps", word)
	}
}

func TestSleepEndsWithoutARing(t *testing.T) {
	var (
		bell Bell
		s    Spin
	)
	s.Sleep(&bell, func() bool { return false })
	if s.backstop != firstBackstop {
		t.Errorf("the first sleep had a limit of %d ns", s.backstop)
	}
}
