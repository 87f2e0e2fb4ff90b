package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// number keeps three significant digits, and all those before the point.
func number(v float64) string {
	decimals := 0
	if v > 0 && v < 100 {
		decimals = 2 - int(math.Floor(math.Log10(v)))
	}
	return strconv.FormatFloat(v, 'f', decimals, 64)
}

func times(ratio float64) string { return number(ratio) + "x" }

func timesIf(ratio float64, ok bool) string {
	if !ok {
		return ""
	}
	return times(ratio)
}

func (t *Table) cell(c *Cell) string {
	switch {
	case c == nil:
		return ""
	case !c.valid():
		return c.Problem
	case c.LowerBound:
		return ">" + number(t.figure(c))
	}
	return number(t.figure(c))
}

// labelColumns come before the figures.
var labelColumns = []string{"case", "compiler", "per"}

// grid lays the table out as a header and rows, without the columns that are empty throughout.
func (t *Table) grid() (lines [][]string, labels int) {
	runtimes := append([]string{Weft}, t.Peers...)
	header := slices.Concat(labelColumns, runtimes, []string{"best/Weft"})
	for _, aside := range t.Asides {
		header = append(header, aside, "Weft/"+aside)
	}
	lines = [][]string{header}
	for _, row := range t.Rows {
		line := []string{row.Case, row.Compiler, row.Operation}
		for _, name := range runtimes {
			line = append(line, t.cell(row.Cells[name]))
		}
		line = append(line, timesIf(t.ratio(row)))
		for _, aside := range t.Asides {
			line = append(line, t.cell(row.Cells[aside]), timesIf(t.multiple(row, aside)))
		}
		lines = append(lines, line)
	}

	labels = len(labelColumns)
	for column := len(header) - 1; column >= 0; column-- {
		if slices.ContainsFunc(lines[1:], func(line []string) bool { return line[column] != "" }) {
			continue
		}
		for i := range lines {
			lines[i] = slices.Delete(lines[i], column, column+1)
		}
		if column < len(labelColumns) {
			labels--
		}
	}
	return lines, labels
}

func (t *Table) heading() string {
	statistic := "median"
	if t.ByMean {
		statistic = "mean"
	}
	return fmt.Sprintf("%s (%s, %s)", t.Title, t.Unit, statistic)
}

// Text renders the table for a terminal.
func (t *Table) Text() string {
	var out strings.Builder
	fmt.Fprintln(&out, t.heading())
	lines, _ := t.grid()
	aligned := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, line := range lines {
		fmt.Fprintln(aligned, strings.Join(line, "\t")+"\t")
	}
	aligned.Flush()
	return out.String() + strings.Join(t.Summary(), "\n") + "\n"
}

var markdownText = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "<", `\<`, "[", `\[`, "\n", " ")

// Markdown renders the table as a section of a page.
func (t *Table) Markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "### %s\n\n", markdownText.Replace(t.heading()))
	lines, labels := t.grid()
	for i, line := range lines {
		for _, text := range line {
			fmt.Fprintf(&out, "| %s ", markdownText.Replace(text))
		}
		out.WriteString("|\n")
		if i == 0 {
			out.WriteString(strings.Repeat("|---", labels) + strings.Repeat("|--:", len(line)-labels) + "|\n")
		}
	}
	return out.String() + "\n" + MarkdownList(t.Summary())
}

// MarkdownList renders lines of plain text as a list.
func MarkdownList(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&out, "- %s\n", markdownText.Replace(line))
	}
	return out.String()
}
