package profile

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"path/filepath"
	"strings"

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
			return demangle.Filter(name, demangle.NoParams, demangle.NoTemplateParams)
		}
	}
	return ""
}

// line finds the first of the rows for an address, since later ones at the start of a function belong to its statements.
func (m *module) line(address uint64) (file string, line int) {
	if m.debug == nil {
		return "", 0
	}
	unit, err := m.debug.Reader().SeekPC(address)
	if err != nil {
		return "", 0
	}
	rows, _ := m.debug.LineReader(unit)
	var previous, row dwarf.LineEntry
	for ; rows != nil && rows.Next(&row) == nil; previous = row {
		if row.Address == address && !row.EndSequence && row.File != nil {
			return row.File.Name, row.Line
		}
		if previous.Address < address && address < row.Address && !previous.EndSequence && previous.File != nil {
			return previous.File.Name, previous.Line
		}
	}
	return "", 0
}
