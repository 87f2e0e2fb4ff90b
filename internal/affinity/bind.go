package affinity

import (
	"math/bits"
	"sync/atomic"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/text"
	"weft/internal/topology"
)

// A Binding is how the runtime has confined a thread. The zero value is not at all.
type Binding struct {
	place              int32
	placed, overridden bool
}

// Placed reports whether the thread is confined to a place.
func (b *Binding) Placed() bool { return b.placed }

// Move confines the calling thread to a place, unless the program has chosen its CPUs.
// It costs a system call only if the thread was elsewhere.
func (b *Binding) Move(place int32) {
	if (!b.placed || b.place != place) && !b.overridden {
		*b = Binding{place: place, placed: true}
		confine(place)
	}
}

// Release lets the calling thread run on all available CPUs, and returns 0 or the system's error.
func (b *Binding) Release() int32 { return b.set(&settings.Global.Machine.CPUs, Binding{}) }

// Override confines the calling thread to CPUs of the program's choice, and returns 0 or the system's error.
func (b *Binding) Override(cpus *topology.Set) int32 { return b.set(cpus, Binding{overridden: true}) }

func (b *Binding) set(cpus *topology.Set, next Binding) int32 {
	status := sys.SetThreadCPUs(cpus.Mask())
	if status == 0 {
		*b = next
	}
	return status
}

var warnedOfRefusal atomic.Bool

func confine(place int32) {
	cpus := settings.Global.Places.At(int(place))
	refused := sys.SetThreadCPUs(cpus.Mask()) != 0
	var b text.Buffer
	defer b.Free()
	if refused && !warnedOfRefusal.Swap(true) {
		cpus.Show(&b)
		settings.Warn("the system refuses to bind a thread to CPUs ", b.String(), "; it goes on where it was")
	} else if !refused && settings.Global.KMPAffinity.Verbose {
		b.AddInt(int64(sys.ThreadID()))
		b.Add(" is bound to CPUs ")
		cpus.Show(&b)
		sys.Warn("thread ", b.String())
	}
}

var initialThreads atomic.Uint32 // that have been placed

// Initial is the placement for the calling thread, which is one of the program's own. The main thread gets the first
// place. The others take the places in turn, so that their teams do not all start from one.
func Initial() Placement {
	count, turn := int32(settings.Global.Places.Len()), initialThreads.Add(1)-1
	if sys.OnMainThread() {
		turn = 0
	}
	return Whole(int32(turn%uint32(count)), count)
}

// InUse reports whether any thread has a placement, so that the places can no longer change.
func InUse() bool { return initialThreads.Load() != 0 }

// Unpin is for a worker that is not to be bound. If it has inherited a single CPU from a thread that the program
// pinned, it takes the process's mask instead, or the whole team would share that CPU.
func Unpin() {
	var cpus topology.Set
	if sys.ThreadCPUs(cpus.Mask()) && cpus.Count() == 1 && sys.ProcessCPUs(cpus.Mask()) && cpus.Count() > 1 {
		sys.SetThreadCPUs(cpus.Mask())
	}
}

// MaskDigest is a number that tells the calling thread's mask from others.
func MaskDigest() (digest uint64) {
	var mask sys.CPUMask
	sys.ThreadCPUs(&mask)
	for _, word := range &mask {
		digest = bits.RotateLeft64((digest+word)*sys.Golden, 31)
	}
	return digest
}
