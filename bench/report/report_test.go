package report

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"
)

func cell(samples ...float64) *Cell { return &Cell{Samples: samples} }

func row(name, compiler string, cells map[string]*Cell) Row {
	return Row{Case: name, Compiler: compiler, Cells: cells}
}

// sampleTable has the ratios 8 and 0.5, whose geometric mean is 2.
func sampleTable() *Table {
	return &Table{Title: "Constructs", Unit: "ns", Peers: []string{"gnu", "llvm"}, Asides: []string{"bare"}, Rows: []Row{
		row("region", "clang", map[string]*Cell{Weft: cell(100), "llvm": cell(800), "bare": cell(50)}),
		row("region", "gcc", map[string]*Cell{Weft: cell(2000), "gnu": cell(1000), "llvm": {Problem: "unsupported"}}),
	}}
}

func TestStatistics(t *testing.T) {
	values := []float64{16, 1, 4}
	for name, pair := range map[string][2]float64{
		"odd median": {median(values), 4}, "even median": {median([]float64{9, 1, 2, 4}), 3},
		"mean": {mean(values), 7}, "geometric mean": {geometricMean(values), 4},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-12 {
			t.Errorf("%s = %g, want %g", name, pair[0], pair[1])
		}
	}
	if !slices.Equal(values, []float64{16, 1, 4}) {
		t.Errorf("the samples lost the order of their rounds: %v", values)
	}
}

func TestRatio(t *testing.T) {
	for _, c := range []struct {
		name   string
		byMean bool
		cells  map[string]*Cell
		want   float64 // zero for none
	}{
		{"the best peer counts", false, map[string]*Cell{Weft: cell(10), "a": cell(50), "b": cell(20)}, 2},
		{"an aside is no peer", false, map[string]*Cell{Weft: cell(10), "a": cell(50), "bare": cell(1)}, 5},
		{"a failed peer does not count", false, map[string]*Cell{Weft: cell(10), "a": cell(50), "b": {Samples: []float64{1}, Problem: "x"}}, 5},
		// The machine slowed fourfold between the two runs of the second round. The medians give 8.
		{"rounds are paired", false, map[string]*Cell{Weft: cell(10, 10, 40), "a": cell(20, 80, 80)}, 2},
		{"a stall counts in the mean", true, map[string]*Cell{Weft: cell(10, 10, 100), "a": cell(20, 20, 20)}, 0.5},
		{"Weft failed", false, map[string]*Cell{Weft: {Samples: []float64{1}, Problem: "x"}, "a": cell(5)}, 0},
		{"Weft was cut short", true, map[string]*Cell{Weft: {Samples: []float64{1}, LowerBound: true}, "a": cell(5)}, 0},
		{"no peer ran", false, map[string]*Cell{Weft: cell(10)}, 0},
	} {
		table := Table{Peers: []string{"a", "b"}, ByMean: c.byMean}
		if got, ok := table.ratio(Row{Cells: c.cells}); ok != (c.want > 0) || ok && got != c.want {
			t.Errorf("%s: got %g, %t; want %g", c.name, got, ok, c.want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		change func(*Table)
		want   string
	}{
		{func(*Table) {}, "Geometric mean: 2.00x (clang 8.00x, gcc 0.500x)."},
		{func(t *Table) { t.Goal.Mean = 1.5 }, "Goal, a mean of at least 1.5x: met."},
		{func(t *Table) { t.Goal.Mean = 3 }, "Goal, a mean of at least 3x: MISSED (2.00x)."},
		{func(t *Table) { t.Goal.Floor = 0.95 }, "Goal, none under 0.95x: MISSED (region gcc 0.500x)."},
		{func(t *Table) { t.Goal.Ceiling = 512 }, "Goal, none over 512 ns: MISSED (region gcc)."},
		{func(t *Table) { t.Rows[0].AsideCeiling = 2 }, "Goal, Weft/bare within its bound: met."},
		{func(t *Table) { t.Rows[0].AsideCeiling = 1.25 }, "Goal, Weft/bare within its bound: MISSED (region clang 2.00x > 1.25x)."},
		{func(t *Table) { t.Rows[1].AsideCeiling = 9 }, "Goal, Weft/bare within its bound: MISSED (region gcc not measured)."},
		{func(t *Table) { t.Goal.Mean, t.Partial = 1, true }, "Goal, a mean of at least 1x: holds for the part that ran."},
		{func(t *Table) { t.Goal.Mean, t.Rows[1].Cells[Weft].Problem = 3, "crashed" }, "Goal, a mean of at least 3x: holds for the part that ran."},
		{func(t *Table) { t.Peers = nil }, "No ratio for 2 of 2 rows."},
	} {
		table := sampleTable()
		c.change(table)
		if got := table.Summary(); !slices.Contains(got, c.want) {
			t.Errorf("got %q, which lacks %q", got, c.want)
		}
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{0.01234: "0.0123", 1: "1.00", 56.78: "56.8", 123.4: "123", 7900000: "7900000"} {
		if got := number(v); got != want {
			t.Errorf("number(%g) = %s, want %s", v, got, want)
		}
	}
}

func TestMarkdown(t *testing.T) {
	table := sampleTable()
	table.Rows[0].Case = "a|b"
	table.Rows[1].Cells["gnu"].LowerBound = true
	want := `### Constructs (ns, median)

| case | compiler | Weft | gnu | llvm | best/Weft | bare | Weft/bare |
|---|---|--:|--:|--:|--:|--:|--:|
| a\|b | clang | 100 |  | 800 | 8.00x | 50.0 | 2.00x |
| region | gcc | 2000 | >1000 | unsupported | 0.500x |  |  |

- Geometric mean: 2.00x (clang 8.00x, gcc 0.500x).
`
	if got := table.Markdown(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextIsAligned(t *testing.T) {
	lines := strings.Split(sampleTable().Text(), "\n")
	end := func(line int, text string) int { return strings.Index(lines[line], text) + len(text) }
	if column := end(1, "best/Weft"); end(2, "8.00x") != column || end(3, "0.500x") != column {
		t.Errorf("the ratios are not under their heading:\n%s", strings.Join(lines, "\n"))
	}
}

func TestChart(t *testing.T) {
	table := sampleTable()
	table.Title = "<Fork> & join"
	var svg strings.Builder
	if err := Chart(&svg, []*Table{table}); err != nil {
		t.Fatal(err)
	}
	var parsed struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(svg.String()), &parsed); err != nil {
		t.Fatal(err)
	}
	if want := "<Fork> & join: 2.00x by geometric mean"; !slices.Contains(parsed.Texts, want) {
		t.Errorf("got %q, which lacks %q", parsed.Texts, want)
	}
	bars := table.panel(nil).Bars
	if gain, loss := bars[0], bars[1]; gain.X != loss.End() || gain.Width != 3*loss.Width {
		t.Errorf("8x should reach three times as far to the right of 1x as 0.5x does to the left: %+v", bars)
	}
}
