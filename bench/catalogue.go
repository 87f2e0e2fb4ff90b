package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var compilers = []string{"clang", "gcc", "gfortran"}

// A benchCase is one case as one compiler built it, or the script of a real program.
type benchCase struct {
	name, group, operation string
	setting                string // NAME=VALUE or empty
	compiler, program      string
}

// findCases asks every program under dir for its cases. Those of one name end up side by side.
func findCases(dir string) ([]benchCase, error) {
	var cases []benchCase
	order := map[string]int{}
	for _, compiler := range compilers {
		programs, err := filepath.Glob(filepath.Join(dir, compiler, "*"))
		if err != nil {
			return nil, err
		}
		for _, program := range programs {
			list := exec.Command(program, "--list")
			list.Env = cleanEnvironment()
			output, err := list.Output()
			if err != nil {
				return nil, fmt.Errorf("%s --list: %w", program, err)
			}
			for line := range strings.Lines(string(output)) {
				f := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
				if len(f) != 4 {
					return nil, fmt.Errorf("%s --list printed %q", program, line)
				}
				if _, seen := order[f[0]]; !seen {
					order[f[0]] = len(order)
				}
				cases = append(cases, benchCase{f[0], f[1], f[2], f[3], compiler, program})
			}
		}
	}
	slices.SortStableFunc(cases, func(a, b benchCase) int { return cmp.Compare(order[a.name], order[b.name]) })
	return cases, nil
}

// selectCases gives the rows of a suite that the options leave in.
func selectCases(all []benchCase, s suite, o *options) []benchCase {
	var cases []benchCase
	for _, wanted := range s.cases {
		for _, c := range all {
			if (c.name == wanted || c.group == wanted) &&
				(o.cases == nil || o.cases.MatchString(c.name)) &&
				(o.compilers == nil || c.compiler == "" || slices.Contains(o.compilers, c.compiler)) {
				cases = append(cases, c)
			}
		}
	}
	return cases
}
