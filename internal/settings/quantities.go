package settings

import (
	"math"

	"weft/internal/text"
)

// A unit may follow a number, under any of its names.
type unit struct {
	scale int64
	names [3]string
}

// The units of each quantity, largest first.
var (
	sizeUnits = [...]unit{{1 << 40, [3]string{"T", "TB", "TiB"}}, {1 << 30, [3]string{"G", "GB", "GiB"}},
		{1 << 20, [3]string{"M", "MB", "MiB"}}, {1 << 10, [3]string{"K", "KB", "KiB"}}, {1, [3]string{"B"}}}
	timeUnits = [...]unit{{1e9, [3]string{"s"}}, {1e6, [3]string{"ms"}}, {1e3, [3]string{"us"}}, {1, [3]string{"ns"}}}
	spinUnits = [...]unit{{1e12 * spinTime, [3]string{"T"}}, {1e9 * spinTime, [3]string{"G"}},
		{1e6 * spinTime, [3]string{"M"}}, {1e3 * spinTime, [3]string{"k"}}, {spinTime, [3]string{}}}
)

// spinTime is the nanoseconds that one of GOMP_SPINCOUNT's spins stands for: libgomp reckons 100,000 to the millisecond.
const spinTime = 10

// scanQuantity reads a number and its unit, or else applies scale. One too large for an int64 counts as the largest.
func scanQuantity(in *text.Scanner, scale int64, units []unit) (int64, bool) {
	n, ok := in.Number(0, math.MaxInt64)
	for i := range units {
		if _, named := in.OneOf(units[i].names[:]...); named {
			scale = units[i].scale
			break
		}
	}
	if n > math.MaxInt64/scale {
		return math.MaxInt64, ok
	}
	return n * scale, ok
}

// showQuantity uses the largest unit that gives a whole number.
func showQuantity(b *text.Buffer, n int64, units []unit) {
	for len(units) > 1 && (n == 0 || n%units[0].scale != 0) {
		units = units[1:]
	}
	b.AddInt(n / units[0].scale)
	b.Add(choose(n == 0, "", units[0].names[0]))
}

// Sizes of a stack, by their default unit.
type (
	kibibytes uintptr
	bytes     uintptr
)

func (*kibibytes) accepts() string {
	return "a size up to 1T such as 512K, 16M or 1G, in K if it has no unit"
}
func (k *kibibytes) show(b *text.Buffer) { showQuantity(b, int64(*k), sizeUnits[:]) }
func (k *kibibytes) parse(s string) bool { return parseStackSize(s, 1<<10, (*uintptr)(k)) }

func (*bytes) accepts() string {
	return "a size up to 1T such as 512K, 16M or 1G, in bytes if it has no unit"
}
func (n *bytes) show(b *text.Buffer) { (*kibibytes)(n).show(b) }
func (n *bytes) parse(s string) bool { return parseStackSize(s, 1, (*uintptr)(n)) }

func parseStackSize(s string, scale int64, to *uintptr) bool {
	in := text.Scanner{Rest: s}
	size, ok := scanQuantity(&in, scale, sizeUnits[:])
	return ok && in.Done() && setStackSize(to, uint64(size))
}

func setStackSize(to *uintptr, size uint64) bool {
	return store(to, uintptr(max(size, MinStackSize)), size > 0 && size <= MaxStackSize)
}

// SetStackSize sets the stack of workers that have yet to start, and reports whether the size is acceptable.
func SetStackSize(size uint64) bool { return setStackSize(&Global.StackSize, size) }

// Ways to say Values.Spin.
type (
	waitPolicy int64
	spinCount  int64
	blockTime  int64
)

func (*waitPolicy) accepts() string       { return "active or passive" }
func (w *waitPolicy) show(b *text.Buffer) { b.Add(choose(*w == SpinForever, "ACTIVE", "PASSIVE")) }
func (w *waitPolicy) parse(s string) bool {
	var active uint8
	ok := parseWord(s, &active, "passive", "active")
	return store(w, waitPolicy(active)*SpinForever, ok)
}

func (*spinCount) accepts() string       { return "a count such as 0, 300k or 2M, or infinite" }
func (c *spinCount) show(b *text.Buffer) { showSpin(b, int64(*c), spinUnits[:]) }
func (c *spinCount) parse(s string) bool { return parseSpin(s, spinTime, spinUnits[:], (*int64)(c)) }

func (*blockTime) accepts() string {
	return "a time such as 200us or 2s, in ms if it has no unit, or infinite"
}
func (t *blockTime) show(b *text.Buffer) { showSpin(b, int64(*t), timeUnits[:]) }
func (t *blockTime) parse(s string) bool { return parseSpin(s, 1e6, timeUnits[:], (*int64)(t)) }

func parseSpin(s string, scale int64, units []unit, to *int64) bool {
	in := text.Scanner{Rest: s}
	spin := int64(SpinForever)
	_, ok := in.OneOf("infinite", "infinity")
	if !ok {
		spin, ok = scanQuantity(&in, scale, units)
	}
	return store(to, spin, ok && in.Done())
}

func showSpin(b *text.Buffer, spin int64, units []unit) {
	switch spin {
	case SpinAdaptive:
		b.Add("adaptive")
	case SpinForever:
		b.Add("infinite")
	default:
		showQuantity(b, spin, units)
	}
}

// BlockTime is Global.Spin in milliseconds, rounded up. The brief adaptive spin counts as 1.
func BlockTime() int32 { return milliseconds(Global.Spin) }

// SetBlockTime sets Global.Spin. A program that puts back what it read at first gets the exact initial value again.
func SetBlockTime(time int32) {
	switch time {
	case milliseconds(initial.Spin):
		Global.Spin = initial.Spin
	case math.MaxInt32:
		Global.Spin = SpinForever
	default:
		Global.Spin = max(0, 1e6*int64(time))
	}
}

func milliseconds(spin int64) int32 {
	if spin == 0 {
		return 0
	}
	return int32(min((spin-1)/1e6+1, math.MaxInt32))
}

type library Values

var libraryNames = [...]string{Serial: "serial", Turnaround: "turnaround", Throughput: "throughput"}

func (*library) accepts() string       { return "serial, turnaround or throughput" }
func (v *library) show(b *text.Buffer) { b.Add(libraryNames[v.Library]) }
func (v *library) parse(s string) bool {
	var mode Library
	ok := parseWord(s, &mode, libraryNames[:]...)
	if ok {
		(*Values)(v).SetLibrary(mode, &v.Initial)
	}
	return ok
}

// SetLibrary takes on a mode, with its effect on a task's ICVs.
func (v *Values) SetLibrary(mode Library, icv *ICV) {
	store(&icv.NumThreads, v.Initial.NumThreads, v.Library == Serial)
	store(&icv.NumThreads, 1, mode == Serial)
	store(&v.Spin, SpinForever, mode == Turnaround)
	store(&v.Spin, SpinAdaptive, mode == Throughput && v.Spin == SpinForever)
	v.Library = mode
}
