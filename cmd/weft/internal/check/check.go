// Package check finds out whether Weft can serve a program, without running it.
package check

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"weft/cmd/weft/internal/show"
)

// A Report says what a program needs of an OpenMP runtime.
type Report struct {
	Program     string    `json:"program"`
	Interpreter string    `json:"interpreter,omitempty"` // what was read in place of a script
	Runtimes    []Runtime `json:"runtimes"`
	Symbols     int       `json:"symbols"`
	Problems    []Problem `json:"problems"`
	Served      bool      `json:"served"`
}

// A Runtime is one that the program loads when it is started plainly.
type Runtime struct {
	Name string `json:"name"`
	Path string `json:"path"` // empty if it is not installed
}

// A Problem is one reason why Weft cannot serve the program.
type Problem struct {
	Kind    string   `json:"kind"`
	File    string   `json:"file"`
	Message string   `json:"message"`
	Symbols []string `json:"symbols,omitempty"`
}

// Weft is the Name of a Runtime that is a copy of Weft.
const Weft = "Weft"

// OpenACC is the Kind of a Problem that the program's own libgomp solves.
const OpenACC = "openacc"

// Depth is how far Program looks for a statically linked runtime, which means reading all of a file's constants.
type Depth bool

// The two depths.
const (
	ProgramOnly  Depth = false
	AndLibraries Depth = true
)

// Program checks the program, script or library at path against Weft's library.
func Program(path, library string, depth Depth) (*Report, error) {
	report := &Report{Program: path, Runtimes: []Runtime{}, Problems: []Problem{}}
	binary, err := behindScripts(path)
	if err != nil {
		return nil, err
	}
	if binary != path {
		report.Interpreter = binary
	}
	weft, err := open(library)
	if err != nil {
		return nil, err
	}
	defer weft.Close()
	program, err := open(binary)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	if program.Machine != weft.Machine || program.Class != weft.Class {
		report.add("architecture", binary, nil, "is built for %v (%v), and this Weft for %v (%v)",
			program.Machine, program.Class, weft.Machine, weft.Class)
		return report, nil
	}
	objects, err := report.load(program)
	for _, library := range objects[1:] {
		defer library.Close()
	}
	if err != nil {
		return nil, err
	}
	report.judge(objects, weft.definitions(), depth)
	report.Served = len(report.Problems) == 0
	return report, nil
}

func (r *Report) add(kind, file string, symbols []string, format string, values ...any) {
	message := filepath.Base(file) + " " + fmt.Sprintf(format, values...)
	r.Problems = append(r.Problems, Problem{kind, file, message, symbols})
}

// load returns the program and its libraries, and notes the runtimes among them.
func (r *Report) load(program *object) ([]*object, error) {
	objects := []*object{program}
	paths, absent, err := program.dependencies()
	if err != nil {
		return objects, err
	}
	for _, name := range absent {
		if IsRuntime(name) {
			r.Runtimes = append(r.Runtimes, Runtime{Name: name})
		} else {
			r.add("missing-library", program.path, nil, "needs %s, which was not found", name)
		}
	}
	for _, path := range paths {
		library, err := open(path)
		if err != nil {
			return objects, err
		}
		objects = append(objects, library)
		if !IsRuntime(path) {
			continue
		}
		runtime := Runtime{filepath.Base(path), path}
		if library.defines("weft_get_version") {
			runtime.Name = Weft
		}
		r.Runtimes = append(r.Runtimes, runtime)
	}
	return objects, nil
}

func (r *Report) judge(objects []*object, served map[string]bool, depth Depth) {
	users := slices.DeleteFunc(slices.Clone(objects), func(o *object) bool { return IsRuntime(o.path) })
	// Such a name may be the program's own, or libomptarget's.
	definedElsewhere := func(name string) bool {
		return slices.ContainsFunc(users, func(o *object) bool { return o.defines(name) })
	}
	needed := map[string]bool{}
	for i, user := range users {
		if i == 0 || depth == AndLibraries {
			if runtime := user.staticRuntime(); runtime != "" {
				r.add("static-runtime", user.path, nil, "has %s linked in statically, which only relinking can replace", runtime)
			}
		}
		var openACC, missing []string
		for _, symbol := range user.imports() {
			name := versioned(symbol)
			switch {
			case strings.HasPrefix(name, "GOACC_") || strings.HasPrefix(name, "acc_"):
				openACC = append(openACC, name)
			case strings.HasPrefix(name, "GOMP_offload_register"):
				r.add("gcc-offload", user.path, nil, "holds GPU code built by gcc, which on Weft falls back to the host")
			case served[name]:
			case symbol.Library == "" && definedElsewhere(name):
				continue
			default:
				missing = append(missing, name)
			}
			needed[name] = true
		}
		if openACC != nil {
			r.add(OpenACC, user.path, openACC, "uses OpenACC, which Weft leaves to libgomp: %s", some(openACC))
		}
		if missing != nil {
			r.add("missing-symbols", user.path, missing, "needs symbols that Weft lacks: %s", some(missing))
		}
	}
	r.Symbols = len(needed)
	status, err := os.Stat(objects[0].path)
	if err == nil && status.Mode()&(os.ModeSetuid|os.ModeSetgid) != 0 && r.Symbols > 0 && !r.OnWeft() {
		r.add("setuid", objects[0].path, nil, "is set-user-ID or set-group-ID, so the loader may refuse to preload Weft")
	}
}

func some(names []string) string {
	const shown = 4
	if slices.Sort(names); len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}

// OnWeft reports whether the program gets Weft even when it is started plainly.
func (r *Report) OnWeft() bool { return len(r.Runtimes) > 0 && r.Runtimes[0].Name == Weft }

// Has reports whether there is a problem of the given kind.
func (r *Report) Has(kind string) bool {
	return slices.ContainsFunc(r.Problems, func(p Problem) bool { return p.Kind == kind })
}

// Text is the report for a reader.
func (r *Report) Text() string {
	rows := [][]string{{"program", r.Program}}
	if r.Interpreter != "" {
		rows = append(rows, []string{"interpreter", r.Interpreter})
	}
	for _, runtime := range r.Runtimes {
		rows = append(rows, []string{"runtime", runtime.Name + " (" + cmp.Or(runtime.Path, "not installed") + ")"})
	}
	for _, problem := range r.Problems {
		rows = append(rows, []string{"problem", problem.Message})
	}
	verdict := "Weft serves all that it needs: " + show.Count(r.Symbols, "OpenMP symbol") + "."
	if !r.Served {
		verdict = "Weft cannot serve all of it."
	} else if r.Symbols == 0 {
		verdict = "It starts without OpenMP. Weft serves what it loads or runs later, which you can check by name."
	}
	return show.Table(rows) + verdict + "\n"
}
