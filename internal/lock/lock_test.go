package lock

import (
	"runtime"
	"sync"
	"testing"

	"weft/internal/settings"
	"weft/internal/wait"
)

const threads, entries = 8, 400

// contend runs enter on several threads, with waits that spin and with waits that sleep. Only the lock under test
// guards the count.
func contend(t *testing.T, enter func(w *wait.Waiter, thread uint32, i int, inside func())) {
	for _, settings.Global.Spin = range []int64{settings.SpinAdaptive, 0} {
		var group sync.WaitGroup
		count := 0
		for thread := range uint32(threads) {
			group.Go(func() {
				var w *wait.Waiter
				if thread%2 == 0 {
					w = new(wait.Waiter)
				}
				for i := range entries {
					enter(w, thread+1, i, func() {
						before := count
						if i%8 == 0 {
							runtime.Gosched()
						}
						count = before + 1
					})
				}
			})
		}
		group.Wait()
		if count != threads*entries {
			t.Errorf("%d of %d entries counted", count, threads*entries)
		}
	}
}

func TestLockExcludes(t *testing.T) {
	var l Lock
	contend(t, func(w *wait.Waiter, _ uint32, i int, inside func()) {
		if i%3 != 0 || !l.TryAcquire() {
			l.Acquire(w)
		}
		inside()
		l.Release()
	})
	if l.Held() {
		t.Error("the lock is still held")
	}
}

// The count shares its word with the flags that waiters set.
func TestNestCountsUnderContention(t *testing.T) {
	var n Nest
	contend(t, func(w *wait.Waiter, task uint32, _ int, inside func()) {
		counts := [...]int32{n.Acquire(w, task), n.TryAcquire(task), n.Acquire(w, task), n.TryAcquire(task + threads)}
		inside()
		freed := [...]bool{n.Release(), n.Release(), n.Release()}
		if counts != [...]int32{1, 2, 3, 0} || freed != [...]bool{false, false, true} {
			t.Errorf("counts %v, freed %v", counts, freed)
		}
	})
}

func TestHungryWaiterComesBeforeTheHolderAgain(t *testing.T) {
	settings.Global.Spin = settings.SpinAdaptive
	var (
		l      Lock
		group  sync.WaitGroup
		served bool
	)
	l.Acquire(nil)
	group.Go(func() {
		l.Acquire(nil)
		served = true
		l.Release()
	})
	for l.word.Load()&hungry == 0 {
		runtime.Gosched()
	}
	settled := l.word.Load()
	l.Release()
	if l.word.CompareAndSwap(0, held) { // Acquire's fast path
		if !served {
			t.Errorf("the holder barged past a hungry waiter, from the word %#b", settled)
		}
		l.Release()
	}
	group.Wait()
}
