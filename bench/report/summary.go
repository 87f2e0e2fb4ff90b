package report

import (
	"fmt"
	"strings"
)

func (r Row) label() string { return strings.TrimSpace(r.Case + " " + r.Compiler) }

// Summary gives the geometric mean, and a line for each goal that says whether it was met.
func (t *Table) Summary() []string {
	var unrated, underFloor, overCeiling, overAside []string
	hasAsideGoal := false
	for _, row := range t.Rows {
		ratio, ok := t.ratio(row)
		if !ok {
			unrated = append(unrated, row.label())
		} else if ratio < t.Goal.Floor {
			underFloor = append(underFloor, fmt.Sprintf("%s %s", row.label(), times(ratio)))
		}
		if own := row.Cells[Weft]; own.valid() && t.figure(own) > t.Goal.Ceiling {
			overCeiling = append(overCeiling, row.label())
		}
		if row.AsideCeiling > 0 {
			hasAsideGoal = true
			if m, ok := t.multiple(row, t.Asides[0]); !ok {
				overAside = append(overAside, row.label()+" not measured")
			} else if m > row.AsideCeiling {
				overAside = append(overAside, fmt.Sprintf("%s %s > %gx", row.label(), times(m), row.AsideCeiling))
			}
		}
	}

	var lines []string
	if len(unrated) > 0 {
		lines = append(lines, fmt.Sprintf("No ratio for %d of %d rows.", len(unrated), len(t.Rows)))
	}
	overall, ok := t.meanRatio("")
	if !ok {
		return lines
	}
	judge := func(goal string, misses ...string) {
		verdict := "met"
		if len(misses) > 0 {
			verdict = "MISSED (" + strings.Join(misses, ", ") + ")"
		} else if t.Partial || len(unrated) > 0 {
			verdict = "holds for the part that ran"
		}
		lines = append(lines, fmt.Sprintf("Goal, %s: %s.", goal, verdict))
	}
	lines = append(lines, "Geometric mean: "+times(overall)+t.meansByCompiler()+".")
	if t.Goal.Mean > 0 {
		var misses []string
		if overall < t.Goal.Mean {
			misses = append(misses, times(overall))
		}
		judge(fmt.Sprintf("a mean of at least %gx", t.Goal.Mean), misses...)
	}
	if t.Goal.Floor > 0 {
		judge(fmt.Sprintf("none under %gx", t.Goal.Floor), underFloor...)
	}
	if t.Goal.Ceiling > 0 {
		judge(fmt.Sprintf("none over %s %s", number(t.Goal.Ceiling), t.Unit), overCeiling...)
	}
	if hasAsideGoal {
		judge(fmt.Sprintf("Weft/%s within its bound", t.Asides[0]), overAside...)
	}
	return lines
}

func (t *Table) meansByCompiler() string {
	var parts []string
	for _, compiler := range t.compilers() {
		if m, ok := t.meanRatio(compiler); ok {
			parts = append(parts, compiler+" "+times(m))
		}
	}
	if len(parts) < 2 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
