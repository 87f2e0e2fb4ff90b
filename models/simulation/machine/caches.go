package machine

import (
	"math/bits"
	"runtime"
	"strings"
)

// Caches are unbounded and keep each line either in one writer or in any number of readers. An access that finds the
// line elsewhere is a transfer, and the core waits for it: there is no store buffer and no prefetch.
// A read follows the line's last write, and a write follows all earlier accesses.

const lineSize = 64

// MaxCores is the size of the largest machine.
const MaxCores = 256

// A Path is a chain of steps, each of which had to wait for the one before.
type Path struct {
	Transfers int
	Crossings int // the transfers between sockets
	Wakes     int // through the kernel
}

func longer(a, b Path) Path {
	if b.Transfers+b.Wakes > a.Transfers+a.Wakes {
		return b
	}
	return a
}

type coreSet [MaxCores / 64]uint64

func (s *coreSet) has(c *Core) bool { return s[c.Number/64]>>(c.Number%64)&1 != 0 }
func (s *coreSet) add(c *Core)      { s[c.Number/64] |= 1 << (c.Number % 64) }

func (s *coreSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// A step is when an access was over, and the path that led to it.
type step struct {
	clock int64
	path  Path
}

func (s *step) follow(earlier step) {
	s.clock, s.path = max(s.clock, earlier.clock), longer(s.path, earlier.path)
}

type line struct {
	holders       coreSet
	sockets       uint  // of the holders, as bits
	owner         *Core // the only holder, if it has written
	written, used step  // the last write, and all accesses
	round         int   // in which the next two were counted
	writers       coreSet
	fetchers      coreSet
}

var lines map[uintptr]*line

// Access is a core's read or write of some bytes. It may let other cores run first, and takes effect as it returns.
func Access(address, size uintptr, write bool) {
	c := Current
	if c == nil {
		return
	}
	for at := address / lineSize; at*lineSize < address+size; at++ {
		l := lines[at]
		if l == nil {
			l = new(line)
			lines[at] = l
		}
		if write && l.owner != c || !l.holders.has(c) {
			c.awaitTurn()
			l.fetch(c, write)
		}
		if write {
			l.written.path = longer(l.written.path, c.Path)
			l.written.clock = c.Clock
			l.count(&l.writers, c, &crowds.Writers)
		}
	}
}

func (l *line) fetch(c *Core, write bool) {
	socket := uint(1) << (c.Number / perSocket)
	now := step{c.Clock, c.Path}
	now.follow(l.written)
	far, others := l.sockets&socket == 0, l.holders.count()
	if write {
		now.follow(l.used)
		if far = l.sockets&^socket != 0; l.holders.has(c) {
			others--
		}
	}
	// A line that nobody has written stands for constants, which every cache soon has.
	if others > 0 && (write || l.written != step{}) {
		now.clock += sameSocket
		if now.path.Transfers++; far {
			now.clock += otherSocket - sameSocket
			now.path.Crossings++
		}
		l.count(&l.fetchers, c, &crowds.Fetchers)
	}
	if l.owner = nil; write {
		l.owner, l.holders, l.sockets = c, coreSet{}, 0
	}
	l.holders.add(c)
	l.sockets |= socket
	l.used.follow(now)
	c.Path = now.path
	c.setClock(now.clock)
}

// A Crowd is the most cores that did something to one line in one round.
type Crowd struct {
	Cores int
	Where string // the function in which the last of them did
}

// Crowds are those that wrote a line, and those that fetched one.
type Crowds struct{ Writers, Fetchers Crowd }

var (
	round  int
	crowds Crowds
)

// NextRound starts each line's counts anew, and returns the largest so far.
func NextRound() Crowds {
	round++
	return crowds
}

// ForgetCrowds ends a warm-up.
func ForgetCrowds() { crowds = Crowds{} }

func (l *line) count(set *coreSet, c *Core, most *Crowd) {
	if l.round != round {
		l.round, l.writers, l.fetchers = round, coreSet{}, coreSet{}
	}
	if set.add(c); set.count() > most.Cores {
		*most = Crowd{set.count(), caller()}
	}
}

// caller is the innermost function on the stack that belongs to a protocol.
func caller() string {
	for depth := 1; ; depth++ {
		pc, _, _, ok := runtime.Caller(depth)
		if !ok {
			return ""
		}
		if name, ok := strings.CutPrefix(runtime.FuncForPC(pc).Name(), "weft/internal/"); ok && !strings.HasPrefix(name, "sys.") {
			return name
		}
	}
}
