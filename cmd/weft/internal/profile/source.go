package profile

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/ianlancetaylor/demangle"
	"golang.org/x/sys/unix"

	tool "weft/internal/profile"
)

// A Source is where a region is, as far as the program's files tell.
type Source struct {
	Name     string `json:"name"` // file:line, or else module+address
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
	Function string `json:"function,omitempty"`
	Module   string `json:"module,omitempty"`
	Address  uint64 `json:"address"` // in the module's file, as addr2line takes it
}

// sources has each module that has been read, by its path.
type sources map[string]*module

type module struct {
	symbols []elf.Symbol
	debug   *dwarf.Data // or nil
}

func (s sources) find(record *tool.Record, tally *tool.Tally) Source {
	source := Source{Address: tally.Site.Address()}
	if tally.Module == 0 || tally.Module > tool.MaxModules {
		source.Name = fmt.Sprintf("%#x", source.Address)
		return source
	}
	loaded := &record.Modules[tally.Module-1]
	source.Module, source.Address = unix.ByteSliceToString(loaded.Path[:]), source.Address-loaded.Bias
	if s[source.Module] == nil {
		s[source.Module] = &module{}
		s[source.Module].read(source.Module, true)
	}
	source.Function = s[source.Module].function(source.Address)
	source.File, source.Line = s[source.Module].line(source.Address)
	if source.Line == 0 && tally.Call != 0 {
		source.File, source.Line = s[source.Module].lineBefore(tally.Call - loaded.Bias)
	}
	source.Name = fmt.Sprintf("%s+%#x", filepath.Base(source.Module), source.Address)
	if source.Line > 0 {
		source.Name = fmt.Sprintf("%s:%d", filepath.Base(source.File), source.Line)
	}
	return source
}

// read takes what it can from a file. One that is gone or stripped only leaves its regions without names.
func (m *module) read(path string, followBuildID bool) {
	file, err := elf.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	symbols, _ := file.Symbols()
	exported, _ := file.DynamicSymbols()
	m.symbols = append(append(m.symbols, symbols...), exported...)
	if m.debug, err = file.DWARF(); err == nil || !followBuildID {
		return
	}
	// Distributions put debugging information in packages of its own.
	const noteHeader = 16
	if section := file.Section(".note.gnu.build-id"); section != nil {
		if note, _ := section.Data(); len(note) > noteHeader+1 {
			m.read(fmt.Sprintf("/usr/lib/debug/.build-id/%02x/%x.debug", note[noteHeader], note[noteHeader+1:]), false)
		}
	}
}

// function names the function that holds a region. Compilers name the region's own code after it, with a suffix
// such as ._omp_fn.0 or .omp_outlined.
func (m *module) function(address uint64) string {
	for _, symbol := range m.symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && address-symbol.Value < symbol.Size {
			name, _, _ := strings.Cut(symbol.Name, ".")
			return sourceName(name)
		}
	}
	return ""
}

var (
	targetRegion = regexp.MustCompile(`^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+)_l\d+(?:_debug__)?(?:_omp_outlined.*)?$`)
	gnuFortran   = regexp.MustCompile(`^__(\w+)_MOD_(\w+)$`)
	llvmFortran  = regexp.MustCompile(`^_Q(?:[MSFP][a-z0-9_$]*)*P[a-z0-9_$]+$`)
)

// sourceName is a function's name as its source has it, with its modules or namespaces.
func sourceName(symbol string) string {
	symbol = targetRegion.ReplaceAllString(symbol, "$1")
	switch {
	case symbol == "MAIN__" || symbol == "_QQmain":
		return "the main program"
	case gnuFortran.MatchString(symbol):
		return gnuFortran.ReplaceAllString(symbol, "$1::$2")
	case llvmFortran.MatchString(symbol): // capitals mark the parts
		return strings.Join(strings.FieldsFunc(symbol[1:], unicode.IsUpper), "::")
	}
	return demangle.Filter(symbol, demangle.NoParams, demangle.NoTemplateParams)
}

// unit finds the compilation unit that holds an address. Its rows are nil if there is none.
func (m *module) unit(address uint64) (entries *dwarf.Reader, rows *dwarf.LineReader) {
	if m.debug != nil {
		entries = m.debug.Reader()
		if unit, err := entries.SeekPC(address); err == nil {
			rows, _ = m.debug.LineReader(unit)
		}
	}
	return entries, rows
}

// lineBefore is for flang, which gives a region's function no line, and the call that opens it a wrong one.
// The code just before that call has the directive's.
func (m *module) lineBefore(call uint64) (file string, line int) {
	_, rows := m.unit(call)
	var before, previous, row dwarf.LineEntry
	for ; rows != nil && rows.Next(&row) == nil; previous = row {
		if previous.Address <= call && call < row.Address && !previous.EndSequence && before.File != nil {
			return before.File.Name, before.Line
		}
		if previous.Line != 0 && previous.Line != row.Line {
			before = previous
		}
	}
	return "", 0
}

// line is that of the directive, for the address of a region's own function or one within the call that opens it.
func (m *module) line(address uint64) (file string, line int) {
	entries, rows := m.unit(address)
	if rows == nil {
		return "", 0
	}
	// clang declares the function at the directive. gcc declares it nowhere, but its first row is there.
	for entry, _ := entries.Next(); entry != nil && entry.Tag != dwarf.TagCompileUnit; entry, _ = entries.Next() {
		if entry.Tag != dwarf.TagSubprogram || entry.Val(dwarf.AttrLowpc) != address {
			continue
		}
		line, _ := entry.Val(dwarf.AttrDeclLine).(int64)
		index, known := entry.Val(dwarf.AttrDeclFile).(int64)
		if files := rows.Files(); line > 0 && known && uint64(index) < uint64(len(files)) && files[index] != nil {
			return files[index].Name, int(line)
		}
		break
	}
	return firstRow(rows, address)
}

// firstRow takes the first of the rows for an address, since later ones at the start of a function belong to its statements.
func firstRow(rows *dwarf.LineReader, address uint64) (file string, line int) {
	var previous, row dwarf.LineEntry
	for ; rows.Next(&row) == nil; previous = row {
		if row.Address == address && !row.EndSequence && row.File != nil {
			return row.File.Name, row.Line
		}
		if previous.Address < address && address < row.Address && !previous.EndSequence && previous.File != nil {
			return previous.File.Name, previous.Line
		}
	}
	return "", 0
}
