package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
)

//go:embed chart.svg.tmpl
var chartSource string

var chartTemplate = template.Must(template.New("chart").Parse(chartSource))

// The chart's measures, in pixels. Panels stand in two columns.
const (
	panelWidth  = 440
	labelWidth  = 130
	plotWidth   = 260
	topMargin   = 48
	panelHeader = 46
	barHeight   = 10
	caseGap     = 5
	legendStep  = 80
)

var barColours = []string{"#1f6fb5", "#e08a1e", "#3a9a5b"}

// A mark is a piece of text, and for a bar or a legend's key also its rectangle.
type mark struct {
	X, Y, Width  int
	Text, Colour string
}

// End is where the rectangle ends.
func (m mark) End() int { return m.X + m.Width }

type panel struct {
	X, Y, Height       int
	Title, Mean        string
	Ticks, Cases, Bars []mark
}

// An axis is logarithmic, so that twice as slow is as long as twice as fast. It runs from 2^low to 2^high.
type axis struct{ low, high float64 }

func (a axis) x(ratio float64) int {
	return labelWidth + int(math.Round(plotWidth*(math.Log2(ratio)-a.low)/(a.high-a.low)))
}

func (t *Table) axis() axis {
	a := axis{0, 2}
	for _, row := range t.Rows {
		if ratio, ok := t.ratio(row); ok {
			a = axis{min(a.low, math.Floor(math.Log2(ratio))), max(a.high, math.Ceil(math.Log2(ratio)))}
		}
	}
	return a
}

func (t *Table) panel(colours map[string]string) panel {
	p := panel{Title: t.Title, Mean: timesIf(t.meanRatio("")), Height: panelHeader}
	a := t.axis()
	const mostTicks = 6
	step := math.Ceil((a.high - a.low) / mostTicks)
	for power := step * math.Ceil(a.low/step); power <= a.high; power += step {
		p.Ticks = append(p.Ticks, mark{X: a.x(math.Exp2(power)), Text: fmt.Sprintf("%gx", math.Exp2(power))})
	}
	for i, row := range t.Rows {
		if i == 0 || row.Case != t.Rows[i-1].Case {
			p.Height += caseGap
			p.Cases = append(p.Cases, mark{X: labelWidth, Y: p.Height, Text: row.Case})
		}
		bar := mark{X: a.x(1), Y: p.Height, Text: "no result", Colour: colours[row.Compiler]}
		if ratio, ok := t.ratio(row); ok {
			bar.X, bar.Text = a.x(min(1, ratio)), times(ratio)
			bar.Width = a.x(max(1, ratio)) - bar.X
		}
		p.Bars = append(p.Bars, bar)
		p.Cases[len(p.Cases)-1].Y += barHeight / 2 // keeps the name level with the middle of its bars
		p.Height += barHeight
	}
	return p
}

// Chart draws each table's ratios as a panel of bars, in SVG.
func Chart(w io.Writer, tables []*Table) error {
	var chart struct {
		Width, Height int
		Legend        []mark
		Panels        []panel
	}
	colours := map[string]string{}
	bottoms := []int{topMargin, topMargin}
	for i, t := range tables {
		for _, compiler := range t.compilers() {
			if _, known := colours[compiler]; !known {
				colours[compiler] = barColours[len(colours)%len(barColours)]
				chart.Legend = append(chart.Legend, mark{X: legendStep * len(chart.Legend), Text: compiler, Colour: colours[compiler]})
			}
		}
		p, column := t.panel(colours), i%len(bottoms)
		p.X, p.Y = column*panelWidth, bottoms[column]
		bottoms[column] += p.Height + barHeight
		chart.Panels = append(chart.Panels, p)
	}
	chart.Width, chart.Height = len(bottoms)*panelWidth, slices.Max(bottoms)
	return chartTemplate.Execute(w, chart)
}
