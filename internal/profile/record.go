// Package profile is the part of `weft profile` that runs inside the program: an OMPT tool in direct code.
//
// Each process that opens a parallel region maps one file of fixed size, a Record, and keeps its totals there. Nothing
// is written out at exit, so a crash loses nothing, and a long run takes no more room than a short one. The weft
// command reads the files once the program has ended.
//
// A thread writes only to Pages and Blocks that it has claimed, so measuring a region moves no cache line between
// threads. Times are nanoseconds of the monotonic clock.
package profile

import (
	"sync/atomic"
	"unsafe"

	"weft/internal/sys"
)

// The environment variables by which the command turns the tool on.
const (
	DirectoryVariable = "WEFT_PROFILE"       // where the records go
	TraceVariable     = "WEFT_PROFILE_TRACE" // if not empty, Spans are kept
)

// Magic starts a Record that is ready, and changes with its layout.
const Magic = 0x32_66_6f_72_70_74_66_77

// Limits for each process.
const (
	MaxLevel   = 8 // of nesting; a deeper region counts as work of the one around it
	MaxThreads = 4096
	MaxPages   = 2 * MaxThreads
	MaxModules = 256
	MaxBlocks  = 1024
	BlockSpans = 512
)

const headerRoom = 4096 // which aligns the Pages

// A Record is a sparse file. Its arrays fill from the start.
type Record struct {
	Header
	_       [headerRoom - unsafe.Sizeof(Header{})]byte
	Pages   [MaxPages]Page
	Modules [MaxModules]Module
	Blocks  [MaxBlocks]Block
}

// A Header describes a process.
type Header struct {
	Magic      uint64
	PID, CPUs  int64
	Began      int64      // when the first region did
	Ended      int64      // 0 unless the runtime was shut down
	Rank       [24]byte   // text, like the next two
	Command    [256]byte  // the start of /proc/self/cmdline
	Status     [1024]byte // /proc/self/stat, which has the time of the process's start
	TraceEnded atomic.Int64
	Overflowed atomic.Bool // something was left out of the totals

	// The elements claimed, which may exceed the limits.
	NumPages, NumModules, NumBlocks atomic.Uint32

	_ sys.Pad
	Gaps
	_ sys.Pad
}

// Gaps sums the time during which no outermost region is open. Until a second thread opens one, it needs no locked
// instruction, which would wait for the join's and the fork's cache lines. A race can miscount one gap at most.
type Gaps struct {
	Serial    atomic.Int64 // up to LastEnd
	LastEnd   atomic.Int64
	firstOpen atomic.Uint32 // the first thread to open a region is in one
	restOpen  atomic.Int32  // how many others are
	shared    atomic.Bool
}

// InRegion reports whether any is open.
func (g *Gaps) InRegion() bool { return g.firstOpen.Load() != 0 || g.restOpen.Load() != 0 }

// Open begins an outermost region.
func (g *Gaps) Open(first bool, now int64) {
	gap := !g.InRegion()
	if first {
		sys.StoreRelease32(&g.firstOpen, 1)
	} else {
		g.shared.Store(true)
		g.restOpen.Add(1)
	}
	switch {
	case !gap:
	case g.shared.Load():
		g.Serial.Add(max(0, now-g.LastEnd.Swap(now)))
	default:
		store(&g.Serial, g.Serial.Load()+now-g.LastEnd.Load())
	}
}

// Close ends it.
func (g *Gaps) Close(first bool, now int64) {
	store(&g.LastEnd, now)
	if first {
		sys.StoreRelease32(&g.firstOpen, 0)
	} else {
		g.restOpen.Add(-1)
	}
}

func store(word *atomic.Int64, value int64) {
	sys.StoreRelease64((*atomic.Uint64)(unsafe.Pointer(word)), uint64(value))
}

// A Site is a region's place in the code and its level of nesting, in the one word that OMPT keeps for a region.
type Site uint64

const levelShift = 56

// NewSite takes a level up to MaxLevel, or 0 for a region that is not recorded.
func NewSite(address uintptr, level int) Site {
	return Site(address)&(1<<levelShift-1) | Site(level)<<levelShift
}

// Address is that of an instruction on the region's first line.
func (s Site) Address() uint64 { return uint64(s) & (1<<levelShift - 1) }

// Level is 1 for an outermost region.
func (s Site) Level() int { return int(s >> levelShift) }

// An Activity is what a thread is doing.
type Activity uint32

// A thread is Outside a region or does one of the next three in it.
const (
	Outside Activity = iota
	Working
	Waiting    // for other threads or for tasks
	Locked     // waiting for a lock, or to enter a critical or ordered section
	Enclosing  // a whole region, as the thread that opened it sees it
	activities // their number
)

// A Tally sums up what one thread did as one member of the teams of one size at one Site.
// It fills two cache lines.
type Tally struct {
	Site              Site
	Size, Num, Thread uint32
	Activity          Activity
	Since             int64 // when the Activity began
	Spent             [activities]int64
	Calls             int64

	// These two are only for the thread that opens the region.
	Opened int64  // 0 between calls
	Call   uint64 // an address within the instruction that first opened it

	Module uint32 // its index plus one, or 0
	_      [28]byte
}

// A Page holds Tallies of one thread, since CPUs fetch the lines around one that they use, up to the edge of a page.
type Page [32]Tally

// A Module is a program or library that holds a region.
type Module struct {
	Bias uint64     // what the loader added to its addresses
	Path [4096]byte // PATH_MAX, which realpath needs
}

// A Block holds Spans of one thread. Those that are still unused are zero.
type Block [BlockSpans]Span

// A Span is a stretch of one Activity.
type Span struct {
	Start, End int64
	Tally      uint32
	Activity   Activity
}

// Rank is the process's MPI rank or Slurm task as its launcher gives it, or empty.
func Rank(getenv func(name string) string) string {
	for _, name := range [...]string{"PMI_RANK", "PMIX_RANK", "OMPI_COMM_WORLD_RANK"} {
		if rank := getenv(name); rank != "" {
			return rank
		}
	}
	if getenv("SLURM_STEP_ID") != "" { // a batch script has a SLURM_PROCID too
		return getenv("SLURM_PROCID")
	}
	return ""
}
