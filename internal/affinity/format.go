package affinity

import (
	"math"
	"strings"
	"sync/atomic"
	"unicode/utf8"
	"unsafe"

	"weft/internal/lock"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/text"
	"weft/internal/topology"
)

// MaxWidth limits the size of a field. A wider one is undefined.
const MaxWidth = 65536

// Facts is what a format can say of the calling thread, beside what the system knows.
type Facts struct {
	TeamNum, NumTeams, Level, ThreadNum, NumThreads, AncestorThreadNum int32
}

// The types of field, each under its letter and its long name.
const fieldLetters = "tTLnNaPiHA"

var fieldNames = [len(fieldLetters)]string{"team_num", "num_teams", "nesting_level", "thread_num", "num_threads",
	"ancestor_tnum", "process_id", "native_thread_id", "host", "thread_affinity"}

// A field is %[[[0].]size]type.
type field struct {
	letter       byte // 0 for an unknown type
	right, zeros bool
	width        int
}

// Expand writes a format with its fields filled in. The empty format stands for the stored one.
func (facts *Facts) Expand(b *text.Buffer, format string) {
	if format == "" {
		own := sys.New[text.Buffer]() // a local would escape through the scanner
		defer sys.Free(own)
		defer own.Free()
		AddFormat(own)
		format = own.String()
	}
	for {
		plain, rest, found := strings.Cut(format, "%")
		if b.Add(plain); !found {
			return
		}
		if format, found = strings.CutPrefix(rest, "%"); found {
			b.Add("%")
			continue
		}
		var f field
		format = f.scan(rest)
		start := len(b.Bytes())
		numeric := facts.addValue(b, f.letter)
		f.pad(b, start, numeric)
	}
}

// Display prints an expanded format as one line.
func (facts *Facts) Display(format string) {
	var b text.Buffer
	facts.Expand(&b, format)
	b.Add("\n")
	sys.WriteOutput(b.Bytes())
	b.Free()
}

var warnedOfWidth atomic.Bool

// scan reads what follows a percent sign, and returns the rest.
func (f *field) scan(s string) string {
	s, f.zeros = strings.CutPrefix(s, "0")
	s, f.right = strings.CutPrefix(s, ".")
	digits := 0
	for digits < len(s) && '0' <= s[digits] && s[digits] <= '9' {
		digits++
	}
	width, _ := (&text.Scanner{Rest: s[:digits]}).Number(0, math.MaxInt64)
	s = s[digits:]
	if braced, ok := strings.CutPrefix(s, "{"); ok {
		name, rest, closed := strings.Cut(braced, "}")
		for i := range fieldNames {
			if closed && name == fieldNames[i] {
				f.letter = fieldLetters[i]
			}
		}
		s = rest
	} else if s != "" && s[0] < utf8.RuneSelf { // half a character must not be left behind
		f.letter, s = s[0], s[1:]
	}
	if f.width = int(width); width > MaxWidth {
		*f = field{}
		if !warnedOfWidth.Swap(true) {
			settings.Warn("a field of the affinity format is wider than the limit of 65536")
		}
	}
	return s
}

func (facts *Facts) addValue(b *text.Buffer, letter byte) (numeric bool) {
	numbers := [...]int32{facts.TeamNum, facts.NumTeams, facts.Level, facts.ThreadNum, facts.NumThreads, facts.AncestorThreadNum}
	if i := strings.IndexByte(fieldLetters[:len(numbers)], letter); i >= 0 {
		b.AddInt(int64(numbers[i]))
		return true
	}
	var cpus topology.Set
	switch {
	case letter == 'P':
		b.AddInt(int64(sys.ProcessID()))
	case letter == 'i':
		b.AddInt(int64(sys.ThreadID()))
	case letter == 'H':
		var room [256]byte
		b.Add(unsafe.String(&room[0], sys.HostName(room[:])))
	case letter == 'A' && sys.ThreadCPUs(cpus.Mask()):
		cpus.Show(b)
	default:
		b.Add("undefined")
	}
	return letter == 'P' || letter == 'i'
}

// pad brings the value that begins at start up to the field's width.
func (f *field) pad(b *text.Buffer, start int, numeric bool) {
	missing := f.width - (len(b.Bytes()) - start)
	for range missing {
		b.Add(" ")
	}
	if missing <= 0 || !f.right {
		return
	}
	value, filler := b.Bytes()[start:], byte(' ')
	if f.zeros && numeric {
		if filler = '0'; value[0] == '-' {
			value = value[1:]
		}
	}
	copy(value[missing:], value)
	for i := range missing {
		value[i] = filler
	}
}

// stored is affinity-format-var, once the program has set it.
var stored struct {
	format text.Buffer
	set    bool
}

// AddFormat writes affinity-format-var.
func AddFormat(b *text.Buffer) {
	lock.Of(&stored).Acquire(nil)
	if stored.set {
		b.Add(stored.format.String())
	} else {
		b.Add(settings.Global.AffinityFormat)
	}
	lock.Of(&stored).Release()
}

// SetFormat stores a copy of a format.
func SetFormat(format string) {
	lock.Of(&stored).Acquire(nil)
	stored.format.Free()
	stored.format.Add(format)
	stored.set = true
	lock.Of(&stored).Release()
}
