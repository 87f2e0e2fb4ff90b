package profile

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"weft/cmd/weft/internal/show"
	tool "weft/internal/profile"
)

//go:embed timeline.svg.tmpl
var timelineTemplate string

// The picture's measures, in pixels.
const (
	left, columns, right = 84, 840, 36
	laneHeight, laneGap  = 28, 4
	lineHeight           = 20
)

// A paint is an index into colours: one of these, or that of one of the longest regions.
type paint int

const (
	serial paint = iota
	waiting
	otherRegions
	firstRegion
)

// The regions' colours are Okabe and Ito's, which people with colour blindness can tell apart.
var colours = [...]string{"#6b7280", "#f6d5d2", "#b59f7b", "#0072b2", "#e69f00", "#009e73", "#56b4e9", "#d55e00", "#cc79a7"}

type picture struct {
	Width, Height int
	Shapes        []shape
	Labels        []label
}

type shape struct{ Colour, Path string }

type label struct {
	X, Y         int
	Anchor, Text string
}

func (p *picture) text(x int, anchor, text string) {
	p.Labels = append(p.Labels, label{x, p.Height, anchor, show.Plain(text)})
}

func box(x, y, width, height int) string {
	return fmt.Sprintf("M%d %dh%dv%dh%dz", x, y, width, height, -width)
}

// WriteTimeline draws a lane for each thread. Each column of pixels stacks the shares of what the thread did in that
// stretch of time, so the picture's size does not depend on the number of spans.
func (r *Report) WriteTimeline(w io.Writer) error {
	began, ended := r.ended, r.began
	for _, p := range r.Processes {
		began, ended = min(began, p.began), max(ended, p.traceEnded)
	}
	paints, legend := r.paints()
	pic := picture{Width: left + columns + right}
	for _, p := range r.Processes {
		pic.Height += lineHeight + laneGap
		pic.text(left, "start", p.label())
		pic.Height += 2 * laneGap
		for number, spans := range p.threads {
			l := lane{began: began, ended: ended}
			if number == 0 { // the first to open a region stands for the program's serial part
				spans = slices.Concat([]span{{start: p.began, end: p.traceEnded, activity: tool.Outside}}, spans)
			}
			l.fill(spans, paints)
			pic.Shapes = append(pic.Shapes, l.shapes(pic.Height)...)
			pic.Labels = append(pic.Labels, label{left - 8, pic.Height + laneHeight/2 + 4, "end", fmt.Sprint("thread ", number)})
			pic.Height += laneHeight + laneGap
		}
	}
	if pic.Height += lineHeight - laneGap; len(r.Processes) == 0 {
		pic.text(left, "start", "No parallel region ran.")
	} else {
		pic.axis(seconds(ended - began))
	}
	pic.Height += 2 * laneGap
	for p, name := range legend {
		if name != "" {
			pic.Height += lineHeight
			pic.Shapes = append(pic.Shapes, shape{colours[p], box(left, pic.Height-11, 12, 12)})
			pic.text(left+18, "start", name)
		}
	}
	pic.Height += lineHeight - laneGap
	return template.Must(template.New("").Parse(timelineTemplate)).Execute(w, pic)
}

// axis marks round times.
func (p *picture) axis(length float64) {
	step := math.Pow(10, math.Floor(math.Log10(length)))
	if length < 2*step {
		step /= 5
	} else if length < 5*step {
		step /= 2
	}
	for i := 0.0; i*step <= length; i++ {
		x := left + int(i*step/length*columns)
		p.Shapes = append(p.Shapes, shape{colours[serial], box(x, p.Height-lineHeight+2, 1, 5)})
		p.text(x, "middle", show.Seconds(i*step))
	}
}

// paints gives a region the same colour in every process.
func (r *Report) paints() (paints map[*Region]paint, legend [len(colours)]string) {
	times := map[string]float64{}
	for _, p := range r.Processes {
		for _, region := range p.Regions {
			times[region.label()] += region.Seconds
		}
	}
	names := slices.SortedFunc(maps.Keys(times), func(a, b string) int { return cmp.Or(cmp.Compare(times[b], times[a]), cmp.Compare(a, b)) })
	legend[serial], legend[waiting] = "serial", "waiting"
	if copy(legend[firstRegion:], names) < len(names) {
		legend[otherRegions] = "other regions"
	}
	paints = map[*Region]paint{}
	for _, p := range r.Processes {
		for _, region := range p.Regions {
			paints[region] = firstRegion + paint(slices.Index(legend[firstRegion:], region.label())) // -1 gives otherRegions
		}
	}
	return paints, legend
}

// A lane has the share of each paint in each column.
type lane struct {
	began, ended int64
	shares       [columns][len(colours)]float64
}

// fill lets each span take its time from the one around it.
func (l *lane) fill(spans []span, paints map[*Region]paint) {
	paintOf := func(s span) paint {
		switch s.activity {
		case tool.Outside:
			return serial
		case tool.Working:
			return paints[s.region]
		}
		return waiting
	}
	var around []span
	for _, s := range spans {
		for len(around) > 0 && around[len(around)-1].end <= s.start {
			around = around[:len(around)-1]
		}
		if len(around) > 0 {
			l.add(s, paintOf(around[len(around)-1]), -1)
		}
		l.add(s, paintOf(s), 1)
		around = append(around, s)
	}
}

func (l *lane) add(s span, p paint, sign float64) {
	scale := columns / float64(l.ended-l.began)
	start, end := max(0, float64(s.start-l.began)*scale), min(columns, float64(s.end-l.began)*scale)
	for column := math.Floor(start); column < end; column++ {
		l.shares[int(column)][p] += sign * (min(end, column+1) - max(start, column))
	}
}

// shapes stacks work at the bottom and waiting at the top, and joins equal neighbours.
func (l *lane) shapes(top int) (shapes []shape) {
	var below [columns]float64
	pixels := func(share float64) int { return int(math.Round(min(max(share, 0), 1) * laneHeight)) }
	for p := otherRegions; p < otherRegions+paint(len(colours)); p++ {
		p := p % paint(len(colours))
		var path strings.Builder
		var from, low, high int
		for column := 0; column <= columns; column++ {
			var newLow, newHigh int
			if column < columns {
				newLow = pixels(below[column])
				below[column] += l.shares[column][p]
				newHigh = pixels(below[column])
			}
			if newLow != low || newHigh != high {
				if high > low {
					path.WriteString(box(left+from, top+laneHeight-high, column-from, high-low))
				}
				from, low, high = column, newLow, newHigh
			}
		}
		if path.Len() > 0 {
			shapes = append(shapes, shape{colours[p], path.String()})
		}
	}
	return shapes
}
