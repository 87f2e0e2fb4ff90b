package settings

import (
	"math"
	"strings"

	"weft/internal/sys"
	"weft/internal/text"
)

// A value is the part of Values that a variable sets, under a type that gives its syntax.
type value interface {
	// parse reports whether the text is acceptable, and changes nothing if it is not. The text outlasts the value.
	parse(string) bool
	show(*text.Buffer)
	accepts() string
}

// parseWord sets *to to the index of the word that s is.
func parseWord[T ~uint8](s string, to *T, words ...string) bool {
	in := text.Scanner{Rest: s}
	n, ok := in.OneOf(words...)
	return store(to, T(n), ok && in.Done())
}

func parseNumber(s string, low, high int64) (int64, bool) {
	in := text.Scanner{Rest: s}
	n, ok := in.Number(low, high)
	return n, ok && in.Done()
}

func store[T any](to *T, parsed T, ok bool) bool {
	if ok {
		*to = parsed
	}
	return ok
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

type flag bool

func (*flag) accepts() string       { return "true or false" }
func (f *flag) show(b *text.Buffer) { b.Add(choose(bool(*f), "TRUE", "FALSE")) }
func (f *flag) parse(s string) bool {
	var n uint8
	ok := parseWord(s, &n, "false", "true", "0", "1", "no", "yes", "off", "on", "disabled", "enabled", ".false.", ".true.", "f", "t")
	return store(f, n%2 == 1, ok)
}

// negated is a flag that is stored as its opposite, so that the zero value is true.
type negated bool

func (*negated) accepts() string       { return (*flag).accepts(nil) }
func (n *negated) show(b *text.Buffer) { on := flag(!*n); on.show(b) }
func (n *negated) parse(s string) bool {
	var on flag
	ok := on.parse(s)
	return store(n, negated(!on), ok)
}

type enabled bool

func (*enabled) accepts() string       { return "enabled or disabled" }
func (e *enabled) show(b *text.Buffer) { b.Add(choose(bool(*e), "enabled", "disabled")) }
func (e *enabled) parse(s string) bool { return (*flag)(e).parse(s) }

type verbosity uint8

const (
	silent verbosity = iota
	standard
	verbose
)

func (*verbosity) accepts() string       { return "true, false or verbose" }
func (v *verbosity) show(b *text.Buffer) { b.Add([...]string{"FALSE", "TRUE", "VERBOSE"}[*v]) }
func (v *verbosity) parse(s string) bool {
	var on flag
	if !on.parse(s) {
		return store(v, verbose, strings.EqualFold(s, "verbose"))
	}
	*v = choose(bool(on), standard, silent)
	return true
}

// Limits and priorities too large to hold mean the same as the largest that can be held.
type (
	natural  int32
	positive int32
	levels   uint8
)

func (*natural) accepts() string       { return "a whole number, 0 or more" }
func (n *natural) show(b *text.Buffer) { b.AddInt(int64(*n)) }
func (n *natural) parse(s string) bool {
	parsed, ok := parseNumber(s, 0, math.MaxInt64)
	return store(n, natural(min(parsed, math.MaxInt32)), ok)
}

func (*positive) accepts() string       { return "a whole number, 1 or more" }
func (p *positive) show(b *text.Buffer) { b.AddInt(int64(*p)) }
func (p *positive) parse(s string) bool {
	var n natural
	ok := n.parse(s) && n > 0
	return store(p, positive(n), ok)
}

func (*levels) accepts() string       { return (*natural)(nil).accepts() }
func (l *levels) show(b *text.Buffer) { b.AddInt(int64(*l)) }
func (l *levels) parse(s string) bool {
	var n natural
	ok := n.parse(s)
	return store(l, levels(min(n, MaxActiveLevels)), ok)
}

type nested uint8

func (*nested) accepts() string       { return (*flag)(nil).accepts() }
func (n *nested) show(b *text.Buffer) { b.Add(choose(*n > 1, "TRUE", "FALSE")) }
func (n *nested) parse(s string) bool {
	var on flag
	ok := on.parse(s)
	return store(n, choose[nested](bool(on), MaxActiveLevels, 1), ok)
}

// setLevels stores a list that has an element for each level of nesting. More than one element turns nesting on.
func setLevels[T any](v *Values, to *[]T, list []T) {
	sys.FreeSlice(*to)
	*to = sys.NewSlice[T](len(list))
	copy(*to, list)
	store(&v.Initial.MaxActiveLevels, MaxActiveLevels, len(list) > 1)
}

type teamSizes Values

func (*teamSizes) accepts() string {
	return "a number from 1 to 32768, or a list of up to 255 such as 4,2"
}

func (v *teamSizes) show(b *text.Buffer) {
	b.AddInt(int64(v.Initial.NumThreads))
	for level := 1; level < len(v.NumThreads); level++ {
		b.Add(",")
		b.AddInt(int64(v.NumThreads[level]))
	}
}

func (v *teamSizes) parse(s string) bool {
	in := text.Scanner{Rest: s}
	var list [MaxActiveLevels]int32
	for i := range list {
		size, ok := in.Number(1, MaxThreads)
		if list[i] = int32(size); ok && in.Done() {
			setLevels((*Values)(v), &v.NumThreads, list[:i+1])
			v.Initial.NumThreads = list[0]
			return true
		}
		if !ok || !in.Accept(',') {
			break
		}
	}
	return false
}

var scheduleNames = [...]string{Static: "STATIC", Dynamic: "DYNAMIC", Guided: "GUIDED", Auto: "AUTO"}

func (*Schedule) accepts() string {
	return "static, dynamic, guided or auto, with an optional modifier and chunk size as in monotonic:dynamic,4"
}

func (s *Schedule) show(b *text.Buffer) {
	b.Add(choose(s.Monotonic, "MONOTONIC:", ""), scheduleNames[s.Kind])
	if s.Chunk > 0 {
		b.Add(",")
		b.AddInt(int64(s.Chunk))
	}
}

func (s *Schedule) parse(value string) bool {
	in := text.Scanner{Rest: value}
	modifier, ok := in.OneOf("nonmonotonic", "monotonic")
	if ok && !in.Accept(':') {
		return false
	}
	var chunk int64
	kind, ok := in.OneOf(scheduleNames[:]...)
	switch { // libomp's own kinds, as the nearest of Weft's
	case ok:
	case in.Word("static_steal"):
		kind, ok = int(Dynamic), true
	case in.Word("trapezoidal"):
		kind, ok = int(Guided), true
	}
	if ok && in.Accept(',') {
		chunk, ok = in.Number(0, math.MaxInt32)
	}
	return store(s, Schedule{Chunk: int32(chunk), Kind: ScheduleKind(kind), Monotonic: modifier == 1}, ok && in.Done())
}

var offloadNames = [...]string{OffloadDisabled: "DISABLED", OffloadDefault: "DEFAULT", OffloadMandatory: "MANDATORY"}

func (*Offload) accepts() string       { return "mandatory, default or disabled" }
func (o *Offload) show(b *text.Buffer) { b.Add(offloadNames[*o]) }
func (o *Offload) parse(s string) bool { return parseWord(s, o, offloadNames[:]...) }

type device int32

func (*device) accepts() string       { return "the number of a device, or -1 for the host" }
func (d *device) show(b *text.Buffer) { b.AddInt(int64(choose(*d == NoDefaultDevice, 0, *d))) }
func (d *device) parse(s string) bool {
	n, ok := parseNumber(s, -1, math.MaxInt32)
	return store(d, device(n), ok)
}

// A verbatim keeps the blanks and quotes around it.
type verbatim string

func (*verbatim) accepts() string       { return "any text" }
func (t *verbatim) show(b *text.Buffer) { b.Add(string(*t)) }
func (t *verbatim) parse(s string) bool { return store(t, verbatim(s), true) }

type paths string

func (*paths) accepts() string       { return "paths, separated as in PATH" }
func (p *paths) show(b *text.Buffer) { b.Add(string(*p)) }
func (p *paths) parse(s string) bool { return store(p, paths(s), true) }

type destination string

func (*destination) accepts() string       { return "disabled, stdout, stderr or a file's name" }
func (d *destination) show(b *text.Buffer) { b.Add(choose(*d == "", "disabled", string(*d))) }
func (d *destination) parse(s string) bool {
	var n uint8
	parseWord(s, &n, "", "disabled", "stdout", "stderr")
	*d = destination([...]string{s, "", "stdout\x00"[:6], "stderr\x00"[:6]}[n])
	return true
}
