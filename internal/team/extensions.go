package team

import (
	"sync/atomic"

	"weft/internal/alloc"
	"weft/internal/sys"
	"weft/internal/threadprivate"
)

// extensions is the state that other packages keep for each thread. It is zero in a new thread.
type extensions struct {
	Copies threadprivate.Copies
	Blocks alloc.Cache
}

// initialEnded keeps a thread that inherits the initial thread's number from inheriting its variables too.
var initialEnded atomic.Bool

// endExtensions runs on a thread that is about to end.
func (t *Thread) endExtensions() {
	t.Copies.Destroy()
	sys.Free(t.RecentCopies)
	t.RecentCopies = nil
	t.Blocks.Drain()
	if t.GlobalNum == 0 {
		initialEnded.Store(true)
	}
}

// OwnsOriginals reports whether this is the thread whose threadprivate variables are the program's own.
func (t *Thread) OwnsOriginals() bool { return t.GlobalNum == 0 && !initialEnded.Load() }

// Allocator is the given allocator, or for the null handle the current task's default.
func (t *Thread) Allocator(h alloc.Handle) alloc.Handle {
	if h == alloc.Null {
		return alloc.Handle(t.ICV().Allocator)
	}
	return h
}

// SetAllocator sets the current task's default allocator.
func (t *Thread) SetAllocator(h alloc.Handle) {
	t.OwnICV().Allocator = uintptr(max(h, alloc.DefaultMem))
}
