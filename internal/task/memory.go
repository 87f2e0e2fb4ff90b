package task

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"weft/internal/event"
	"weft/internal/sys"
)

// A task's data follows its descriptor, in one of a few sizes. The word before the data points at the descriptor.
const (
	classes      = 5
	smallestData = 128
	largestData  = smallestData << (classes - 1)
	word         = unsafe.Sizeof(uintptr(0))
	dataOffset   = (unsafe.Sizeof(Task{}) + word + sys.CacheLine - 1) &^ (sys.CacheLine - 1)
)

var lastID atomic.Uint32

// New makes a task with size bytes at Data, which the caller fills before it passes the task to Start.
func (w *Worker) New(fn uintptr, flags Flags, size, alignment uintptr) *Task {
	var t *Task
	if size > largestData || alignment > sys.CacheLine {
		t = w.newOutsized(size, alignment)
	} else {
		class := uint8(bits.Len(uint((size|1)-1) / smallestData))
		if t = (*Task)(w.descriptors[class].take()); t == nil {
			t = w.newOfClass(class)
		}
	}
	t.Fn, t.Size, t.Flags, t.Cleanup, t.Priority = fn, size, flags, 0, 0
	return t
}

func (w *Worker) newDescriptor(class uint8) *Task {
	t := sys.NewWithTail[Task](dataOffset - unsafe.Sizeof(Task{}) + smallestData<<class)
	t.class, t.home, t.id = class, w, lastID.Add(1)
	t.setData(sys.Address(t) + dataOffset)
	return t
}

// newOfClass serves an empty free list. ThreadSanitizer would take the reuse of a task's data for a race, unless that
// goes through malloc, so under it these lists stay empty.
func (w *Worker) newOfClass(class uint8) *Task {
	if event.ThreadSanitizer.Present() {
		return w.newOutsized(smallestData<<class, 0)
	}
	return w.newDescriptor(class)
}

// newOutsized gives the data an allocation of its own. Such descriptors have their own free list.
//
//go:noinline
func (w *Worker) newOutsized(size, alignment uintptr) *Task {
	t := (*Task)(w.descriptors[classes].take())
	if t == nil {
		t = w.newDescriptor(0)
		t.class = classes
	}
	alignment = max(alignment, sys.CacheLine)
	t.outsized = sys.Address(sys.NewWithTail[byte](alignment + size))
	t.setData(sys.AlignUp(t.outsized+word, alignment))
	return t
}

// fetch gets all the cache lines of a task that another core has written, with their transfers overlapping.
func (t *Task) fetch() {
	for line := uintptr(0); line <= dataOffset; line += sys.CacheLine {
		sys.PrefetchForWrite(sys.Address(t) + line)
	}
	for line := uintptr(0); line <= dataOffset; line += sys.CacheLine {
		sys.At[atomic.Uint32](sys.Address(t) + line).Load()
	}
	sys.AwaitLoads()
}

func (t *Task) setData(data uintptr) {
	t.Data = data
	*sys.At[uintptr](data - word) = sys.Address(t)
}

// Of is the task whose Data is at the given address.
func Of(data uintptr) *Task { return sys.At[Task](*sys.At[uintptr](data - word)) }

// Clone makes a task like one that has not started, with a copy of its bytes.
func (w *Worker) Clone(original *Task) *Task {
	t := w.New(original.Fn, original.Flags, original.Size, 0)
	t.Cleanup, t.Priority = original.Cleanup, original.Priority
	t.Fill(original.Data)
	return t
}

// Fill copies the task's data from an address.
func (t *Task) Fill(from uintptr) {
	copy(sys.SliceAt[byte](t.Data, int(t.Size)), sys.SliceAt[byte](from, int(t.Size)))
}

// Discard frees a task that was never started.
func (w *Worker) Discard(t *Task) {
	if t.Cleanup != 0 {
		w.call(t, t.Cleanup)
	}
	t.free(w)
}

func (t *Task) free(w *Worker) {
	if t.outsized != 0 {
		sys.Free(sys.At[byte](t.outsized))
	}
	if list := &t.home.descriptors[t.class]; t.home == w {
		list.give(&t.spare)
	} else {
		list.giveFromAfar(&t.spare)
	}
}
