//go:build direct

package profile

/*
#define _GNU_SOURCE
#include <link.h>
#include <stdlib.h>
extern void weft_profile_visit_module(void);
*/
import "C"

import (
	"runtime"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/text"
)

// A process is the Record, and the private state that goes with it.
type process struct {
	*Record
	path    text.Buffer // the file is not kept open, since the program may close any descriptor
	threads [MaxThreads]atomic.Pointer[thread]
	modules [MaxModules]atomic.Uintptr // where the code of each Module starts
}

// The states of opening.
const unopened, beingOpened, settled = 0, 1, 2

var (
	recordDirectory text.Buffer
	tracing         bool
	opening         atomic.Uint32
	current         atomic.Pointer[process]
)

// thisProcess makes the Record on the first call. It is nil if that failed.
func thisProcess() *process {
	if opening.CompareAndSwap(unopened, beingOpened) {
		if p := sys.New[process](); p.create() {
			current.Store(p)
		} else {
			sys.Warn("this process is not profiled, since it cannot make a file in ", recordDirectory.String())
		}
		opening.Store(settled)
	}
	for opening.Load() != settled {
		sys.Yield()
	}
	return current.Load()
}

func (p *process) create() bool {
	const size = unsafe.Sizeof(Record{})
	var limit unix.Rlimit // to pass which would kill the program
	if _, _, errno := unix.RawSyscall6(unix.SYS_PRLIMIT64, 0, unix.RLIMIT_FSIZE, 0, uintptr(unsafe.Pointer(&limit)), 0, 0); errno == 0 && limit.Cur < uint64(size) {
		return false
	}
	pid, now := int64(sys.ProcessID()), sys.Now()
	p.path.Add(recordDirectory.String(), "/")
	p.path.AddInt(pid)
	p.path.Add("-") // a number may come again, after exec or in another namespace
	p.path.AddInt(now)
	p.path.Add("\x00")
	withFile(p.path.String(), unix.O_RDWR|unix.O_CREAT|unix.O_EXCL, func(file uintptr) {
		if _, _, errno := unix.RawSyscall(unix.SYS_FTRUNCATE, file, size, 0); errno != 0 {
			return
		}
		if address, _, errno := unix.RawSyscall6(unix.SYS_MMAP, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED, file, 0); errno == 0 {
			// Reading ahead would fill the page cache with the file's holes.
			_, _, _ = unix.RawSyscall(unix.SYS_MADVISE, address, size, unix.MADV_RANDOM)
			p.Record = sys.At[Record](address)
		}
	})
	if p.Record == nil || !p.reserve(sys.Address(p.Record), unsafe.Sizeof(p.Header)) {
		return false
	}
	p.PID, p.Began, p.CPUs = pid, now, int64(settings.Global.Procs)
	copy(p.Rank[:], Rank(getenv))
	readStart("/proc/self/cmdline", p.Command[:])
	readStart("/proc/self/stat", p.Status[:])
	p.LastEnd.Store(now)
	p.Magic = Magic
	return true
}

// reserve gives a part of the Record room on the disk. Were the disk full, writing there would raise SIGBUS.
func (p *process) reserve(address, size uintptr) (reserved bool) {
	const page = 1 << 16 // the largest in use
	start := (address - sys.Address(p.Record)) &^ (page - 1)
	end := sys.AlignUp(address-sys.Address(p.Record)+size, page)
	withFile(p.path.String(), unix.O_RDWR, func(file uintptr) {
		errno := unix.EINTR
		for errno == unix.EINTR {
			_, _, errno = unix.RawSyscall6(unix.SYS_FALLOCATE, file, 0, start, min(end, unsafe.Sizeof(Record{}))-start, 0, 0)
		}
		reserved = errno == 0 || errno == unix.EOPNOTSUPP
	})
	return reserved
}

// claim takes the next element of one of the Record's arrays, or nil.
func claim[T any](p *process, array []T, claimed *atomic.Uint32) *T {
	if int(claimed.Load()) >= len(array) { // so that the count never wraps
		return nil
	}
	if i := int(claimed.Add(1)) - 1; i < len(array) && p.reserve(sys.Address(&array[i]), unsafe.Sizeof(array[i])) {
		return &array[i]
	}
	return nil
}

// claimPage returns room for Tallies, if there is any.
func (p *process) claimPage() []Tally {
	if p.Overflowed.Load() {
		return nil
	}
	if page := claim(p, p.Pages[:], &p.NumPages); page != nil {
		return page[:]
	}
	p.Overflowed.Store(true)
	return nil
}

func (p *process) indexOf(tally *Tally) uint32 {
	return uint32((sys.Address(tally) - sys.Address(&p.Pages)) / unsafe.Sizeof(*tally))
}

// claimBlock returns room for Spans. When there is none, the trace ends at the given time.
func (p *process) claimBlock(now int64) []Span {
	if p.TraceEnded.Load() != 0 {
		return nil
	}
	if block := claim(p, p.Blocks[:], &p.NumBlocks); block != nil {
		return block[:]
	}
	p.TraceEnded.CompareAndSwap(0, now)
	return nil
}

// A search is for the module that holds an address.
type search struct {
	address, start, bias uintptr
	name                 *byte
}

// VisitModule is the search's visit to one loaded module.
//
//weft:export weft_profile_visit_module
func VisitModule(module *C.struct_dl_phdr_info, _ uintptr, s *search) bool {
	for _, segment := range unsafe.Slice(module.dlpi_phdr, module.dlpi_phnum) {
		if start := uintptr(module.dlpi_addr + segment.p_vaddr); segment.p_type == C.PT_LOAD && s.address-start < uintptr(segment.p_memsz) {
			s.start, s.bias, s.name = start, uintptr(module.dlpi_addr), (*byte)(unsafe.Pointer(module.dlpi_name))
			return true
		}
	}
	return false
}

// moduleOf is the value for a Tally's Module. It does without dladdr, which would wait for the constructors that a
// dlopen is running, and so perhaps for this very thread.
func (p *process) moduleOf(address uintptr) uint32 {
	s := search{address: address}
	sys.VisitModules(uintptr(C.weft_profile_visit_module), sys.Address(&s))
	runtime.KeepAlive(&s)
	if s.start == 0 {
		return 0
	}
	for i := range p.modules {
		if p.modules[i].Load() == s.start {
			return uint32(i) + 1
		}
	}
	module := claim(p, p.Modules[:], &p.NumModules)
	if module == nil {
		return 0
	}
	if sys.String(s.name) == "" {
		s.name = unsafe.StringData("/proc/self/exe\x00")
	}
	sys.CallKeepingErrno(uintptr(C.realpath), sys.Address(s.name), sys.Address(&module.Path), 0, 0)
	module.Bias = uint64(s.bias)
	i := (sys.Address(module) - sys.Address(&p.Modules[0])) / unsafe.Sizeof(*module)
	p.modules[i].Store(s.start)
	return uint32(i) + 1
}

// getenv sees nothing in a set-user-ID program, whose caller must not choose where it writes.
func getenv(name string) string {
	var terminated text.Buffer
	terminated.Add(name, "\x00")
	value := sys.Call(uintptr(C.secure_getenv), sys.Address(&terminated.Bytes()[0]), 0, 0, 0)
	runtime.KeepAlive(&terminated)
	return sys.String(sys.At[byte](value))
}

// withFile calls use with a descriptor, if the path, which ends in a zero byte, can be opened.
func withFile(path string, flags uintptr, use func(file uintptr)) {
	here := unix.AT_FDCWD
	file, _, errno := unix.RawSyscall6(unix.SYS_OPENAT, uintptr(here), uintptr(unsafe.Pointer(unsafe.StringData(path))), flags|unix.O_CLOEXEC, 0o600, 0, 0)
	if errno == 0 {
		use(file)
		_, _, _ = unix.RawSyscall(unix.SYS_CLOSE, file, 0, 0)
	}
}

// readStart copies as much of a file's first line as fits.
func readStart(path string, into []byte) {
	sys.ReadLines(func(line string) bool {
		copy(into, line)
		return false
	}, path)
}
