// Package machine simulates cores and their caches. Each core is a coroutine with a clock of its own, and the one whose
// clock is furthest behind runs, so a run is the same every time and needs only one real core.
package machine

import (
	"container/heap"
	"iter"
	"slices"
)

// In nanoseconds. They decide how the cores interleave, and nothing that is reported is a time.
const (
	sameSocket, otherSocket = 40, 130 // a transfer
	wakeCall, wakeDelay     = 1_000, 5_000
	patience                = 1_000_000_000
)

// A Core runs one thread.
type Core struct {
	Number int
	Clock  int64
	Path   Path // the longest that ends here
	Self   any  // the thread's local storage

	resume   func() (struct{}, bool)
	suspend  func(struct{}) bool
	position int // in the queue
}

// Current is the core that is running, or nil outside Run.
var Current *Core

var (
	perSocket int
	started   int
	runnable  queue
	sleepers  map[uintptr][]*Core
)

// Run runs a program on core 0 of a new machine, until all its threads have ended.
func Run(cores, sockets int, program func()) {
	perSocket, started, sleepers, lines = cores/sockets, 0, map[uintptr][]*Core{}, map[uintptr]*line{}
	Start(program)
	for len(runnable) > 0 {
		c := runnable[0]
		if Current = c; c.Clock > patience {
			panic("the simulated program hangs")
		}
		if _, alive := c.resume(); !alive {
			heap.Remove(&runnable, c.position)
		}
	}
	Current = nil
}

// Start runs a thread on the next core.
func Start(thread func()) {
	c := &Core{Number: started}
	if started++; Current != nil {
		c.Clock = Current.Clock + 1
	}
	c.resume, _ = iter.Pull(func(suspend func(struct{}) bool) {
		c.suspend = suspend
		growStack(0)
		thread()
	})
	heap.Push(&runnable, c)
}

// growStack keeps a stack from moving later, when another core could inherit its lines.
//
//go:noinline
func growStack(i int) byte {
	var room [48 << 10]byte
	room[i] = 1
	return room[i/2]
}

// Spend lets time pass.
func Spend(nanoseconds int64) {
	Current.setClock(Current.Clock + nanoseconds)
	Current.awaitTurn()
}

func (c *Core) setClock(clock int64) {
	c.Clock = clock
	heap.Fix(&runnable, c.position)
}

func (c *Core) awaitTurn() {
	if runnable[0] != c {
		c.suspend(struct{}{})
	}
}

// Sleep is a futex's wait, after the word has been compared.
func Sleep(word uintptr, nanoseconds int64) {
	c := Current
	sleepers[word] = append(sleepers[word], c)
	Spend(nanoseconds)
	sleepers[word] = slices.DeleteFunc(sleepers[word], func(other *Core) bool { return other == c })
}

// Wake ends the Sleep of up to n cores, one after the other.
func Wake(word uintptr, n int) {
	waker := Current
	waker.awaitTurn()
	n = min(n, len(sleepers[word]))
	for _, c := range sleepers[word][:n] {
		waker.Path.Wakes++
		waker.setClock(waker.Clock + wakeCall)
		c.Path = longer(c.Path, waker.Path)
		c.setClock(waker.Clock + wakeDelay)
	}
	sleepers[word] = sleepers[word][n:]
}

// A queue is a heap of cores by their clocks.
type queue []*Core

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool {
	a, b := q[i], q[j]
	return a.Clock < b.Clock || a.Clock == b.Clock && a.Number < b.Number
}

func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].position, q[j].position = i, j
}

func (q *queue) Push(c any) {
	c.(*Core).position = len(*q)
	*q = append(*q, c.(*Core))
}

func (q *queue) Pop() any {
	last := len(*q) - 1
	c := (*q)[last]
	*q = (*q)[:last]
	return c
}
