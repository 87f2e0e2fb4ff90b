// Package report turns the benchmark's samples into ratios, verdicts, tables and a chart.
package report

import (
	"math"
	"slices"
)

// Weft names the column that all others are compared with.
const Weft = "Weft"

// A Cell holds what one runtime did on one case. Less is better.
type Cell struct {
	Samples    []float64 // one for each round, in order
	LowerBound bool      // some sample was cut short
	Problem    string    // why the samples do not count
}

func (c *Cell) valid() bool { return c != nil && c.Problem == "" && len(c.Samples) > 0 }

// A Row is one case built by one compiler.
type Row struct {
	Case, Compiler, Operation string
	Cells                     map[string]*Cell // by column; absent where a column does not apply
	AsideCeiling              float64          // the most that Weft may take, as a multiple of the aside
}

// A Goal is what a table should show. A zero field asks nothing.
type Goal struct {
	Mean    float64 // the least geometric mean of the ratios
	Floor   float64 // the least ratio
	Ceiling float64 // the most that Weft's own figure may be
}

// A Table compares Weft with its peers.
type Table struct {
	Title, Unit string
	Goal        Goal
	ByMean      bool     // rounds are averaged, so that stalls count
	Partial     bool     // cases or peers were left out, so no verdict is final
	Peers       []string // the columns of which the best is Weft's rival
	Asides      []string // the columns shown outside the ratio; ceilings apply to the first
	Rows        []Row
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func geometricMean(values []float64) float64 {
	logs := make([]float64, len(values))
	for i, v := range values {
		logs[i] = math.Log(v)
	}
	return math.Exp(mean(logs))
}

func (t *Table) figure(c *Cell) float64 {
	if t.ByMean {
		return mean(c.Samples)
	}
	return median(c.Samples)
}

// quotient divides one valid cell by another. A host may move its cores apart between rounds, which
// changes every figure severalfold, so each sample is divided by its neighbour in the same round.
func (t *Table) quotient(a, b *Cell) float64 {
	if t.ByMean {
		return mean(a.Samples) / mean(b.Samples)
	}
	quotients := make([]float64, min(len(a.Samples), len(b.Samples)))
	for i := range quotients {
		quotients[i] = a.Samples[i] / b.Samples[i]
	}
	return median(quotients)
}

// ratio tells how many times faster Weft is than the best peer that ran the row. A lower bound for
// a peer can only understate it, but one for Weft would flatter it, and so gives no ratio.
func (t *Table) ratio(row Row) (ratio float64, ok bool) {
	ratio = math.Inf(1)
	for _, peer := range t.Peers {
		if own := row.Cells[Weft]; own.valid() && !own.LowerBound && row.Cells[peer].valid() {
			ratio, ok = min(ratio, t.quotient(row.Cells[peer], own)), true
		}
	}
	return ratio, ok
}

// multiple gives Weft's figure as a multiple of an aside's.
func (t *Table) multiple(row Row, aside string) (float64, bool) {
	if !row.Cells[Weft].valid() || !row.Cells[aside].valid() {
		return 0, false
	}
	return t.quotient(row.Cells[Weft], row.Cells[aside]), true
}

// meanRatio is the geometric mean over the rows of one compiler, or of all if it is empty.
func (t *Table) meanRatio(compiler string) (float64, bool) {
	var ratios []float64
	for _, row := range t.Rows {
		if ratio, ok := t.ratio(row); ok && (compiler == "" || row.Compiler == compiler) {
			ratios = append(ratios, ratio)
		}
	}
	return geometricMean(ratios), len(ratios) > 0
}

func (t *Table) compilers() []string {
	var names []string
	for _, row := range t.Rows {
		names = append(names, row.Compiler)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
