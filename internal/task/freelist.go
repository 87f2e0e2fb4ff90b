package task

import (
	"sync/atomic"
	"unsafe"

	"weft/internal/sys"
)

// spare is the first field of whatever goes on a freeList.
type spare struct {
	nextSpare *spare
}

// A freeList has an owner, who takes and gives without atomic operations. Other threads give through returned,
// which the owner empties in one step, so that there is no ABA problem.
type freeList struct {
	own      *spare
	_        [sys.CacheLine - 8]byte
	returned atomic.Pointer[spare]
	_        [sys.CacheLine - 8]byte
}

// take is nil if the list is empty.
func (l *freeList) take() unsafe.Pointer {
	s := l.own
	if s == nil {
		if s = l.returned.Swap(nil); s == nil {
			return nil
		}
	}
	l.own = s.nextSpare
	return unsafe.Pointer(s)
}

func (l *freeList) give(s *spare) { s.nextSpare, l.own = l.own, s }

func (l *freeList) giveFromAfar(s *spare) {
	for {
		s.nextSpare = l.returned.Load()
		if l.returned.CompareAndSwap(s.nextSpare, s) {
			return
		}
	}
}
