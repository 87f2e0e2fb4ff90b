package check

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An object is one ELF file.
type object struct {
	*elf.File
	path    string
	symbols []elf.Symbol // the dynamic ones
}

func open(path string) (*object, error) {
	file, err := elf.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s is not a readable ELF file: %w", path, err)
	}
	symbols, err := file.DynamicSymbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &object{file, path, symbols}, nil
}

// runtimeName matches the file names of libgomp, libomp and libiomp5, and the copies that Python wheels rename.
var runtimeName = regexp.MustCompile(`^lib(gomp|omp|iomp5)(-[^.]+)?\.so`)

// IsRuntime reports whether a library's path names an OpenMP runtime.
func IsRuntime(path string) bool { return runtimeName.MatchString(filepath.Base(path)) }

// definitions has each defined symbol under its name, and under name@version.
func (o *object) definitions() map[string]bool {
	defined := map[string]bool{}
	for _, symbol := range o.symbols {
		if symbol.Section != elf.SHN_UNDEF {
			defined[symbol.Name], defined[versioned(symbol)] = true, true
		}
	}
	return defined
}

func (o *object) defines(name string) bool {
	return slices.ContainsFunc(o.symbols, func(s elf.Symbol) bool { return s.Name == name && s.Section != elf.SHN_UNDEF })
}

func versioned(symbol elf.Symbol) string {
	return strings.TrimSuffix(symbol.Name+"@"+symbol.Version, "@")
}

var openMPName = regexp.MustCompile(`^(GOMP|GOACC|ompc?|kmpc?|__kmpc?)_`)

// imports lists the symbols that an OpenMP runtime may have to supply. A weak reference can do without.
func (o *object) imports() (symbols []elf.Symbol) {
	for _, symbol := range o.symbols {
		unversioned := symbol.Section == elf.SHN_UNDEF && symbol.Library == "" && openMPName.MatchString(symbol.Name)
		if (unversioned || IsRuntime(symbol.Library)) && elf.ST_BIND(symbol.Info) != elf.STB_WEAK {
			symbols = append(symbols, symbol)
		}
	}
	return symbols
}

// Strings that only a runtime's own code holds. Unlike its symbols, they survive strip.
var runtimeMarks = map[string]string{"\nlibgomp: ": "libgomp", "KMP_FORKJOIN_FRAMES": "libomp"}

// staticRuntime names the runtime that was linked into the object, if any.
func (o *object) staticRuntime() string {
	section := o.Section(".rodata")
	if section == nil {
		return ""
	}
	// Reads overlap, so that a mark is whole in one of them.
	const window, overlap = 1 << 20, 64
	data, buffer := section.Open(), make([]byte, window+overlap)
	for kept := 0; ; kept = copy(buffer, buffer[window:]) {
		n, err := io.ReadFull(data, buffer[kept:])
		for mark, runtime := range runtimeMarks {
			if bytes.Contains(buffer[:kept+n], append([]byte(mark), 0)) {
				return runtime
			}
		}
		if err != nil {
			return ""
		}
	}
}

// loader is the path of the object's dynamic loader, or empty.
func (o *object) loader() string {
	for _, segment := range o.Progs {
		if segment.Type == elf.PT_INTERP {
			path, _ := io.ReadAll(segment.Open())
			return strings.TrimRight(string(path), "\x00")
		}
	}
	return ""
}

// A line of the loader's list: "name => path (address)", "path (address)" or "name => not found".
var listed = regexp.MustCompile(`(?m)^\t(?:(.+?) => )?(?:not found|(.*/.*) \(0x[0-9a-f]+\))$`)

// dependencies asks the system's loader which libraries the object gets, in their order, and which it lacks.
// As under ldd, the loader maps them and runs none of their code.
func (o *object) dependencies() (paths, absent []string, err error) {
	if needed, err := o.ImportedLibraries(); len(needed) == 0 {
		return nil, nil, err
	}
	for _, tag := range []elf.DynTag{elf.DT_AUDIT, elf.DT_DEPAUDIT} {
		if modules, _ := o.DynValue(tag); len(modules) > 0 {
			return nil, nil, fmt.Errorf("%s names an audit module, which would run if its libraries were listed", o.path)
		}
	}
	self, err := open("/proc/self/exe")
	if err != nil {
		return nil, nil, err
	}
	defer self.Close()
	// $ORIGIN is the directory of the real file.
	real, err := filepath.EvalSymlinks(o.path)
	if err != nil {
		return nil, nil, err
	}
	if real, err = filepath.Abs(real); err != nil {
		return nil, nil, err
	}
	list := exec.Command(self.loader(), real)
	list.Env = append(os.Environ(), "LD_TRACE_LOADED_OBJECTS=1", "LD_DEBUG=", "LD_WARN=", "LD_VERBOSE=", "LD_AUDIT=")
	output, err := list.CombinedOutput()
	if err != nil {
		return nil, nil, fmt.Errorf("cannot list the libraries of %s: %w: %s", o.path, err, bytes.TrimSpace(output))
	}
	for _, line := range listed.FindAllStringSubmatch(string(output), -1) {
		if name, path := line[1], line[2]; path == "" {
			absent = append(absent, name)
		} else {
			paths = append(paths, path)
		}
	}
	return paths, absent, nil
}
