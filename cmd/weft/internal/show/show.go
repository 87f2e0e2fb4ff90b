// Package show words and lays out what the commands report.
package show

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
)

// A Report is a command's result. Its exported fields are its JSON form.
type Report interface {
	Text() string
}

// Write sends a report in one piece, so that those of several MPI ranks do not mingle.
func Write(w io.Writer, report Report, asJSON bool) error {
	text := []byte(report.Text())
	if asJSON {
		encoded, err := json.MarshalIndent(report, "", "  ")
		if err != nil {
			return err
		}
		text = append(encoded, '\n')
	}
	_, err := w.Write(text)
	return err
}

// Plain spells out the characters of a foreign name that a terminal would obey, or that XML cannot hold.
func Plain(name string) string {
	var plain strings.Builder
	for _, r := range name {
		if unicode.IsPrint(r) {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return plain.String()
}

// Table aligns rows of cells, which may hold foreign names.
func Table(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row[:len(row)-1] {
			fmt.Fprint(columns, Plain(cell), "\t")
		}
		fmt.Fprintln(columns, Plain(row[len(row)-1]))
	}
	_ = columns.Flush() // a Builder takes everything
	return text.String()
}

// Seconds gives three digits in the unit that suits them.
func Seconds(seconds float64) string {
	if seconds == 0 {
		return "0"
	}
	value, unit := seconds*float64(time.Second), "ns"
	for _, larger := range []string{"µs", "ms", "s"} {
		if value < 999.5 {
			break
		}
		value, unit = value/1000, larger
	}
	if value >= 999.5 {
		return fmt.Sprintf("%.0f %s", value, unit)
	}
	return fmt.Sprintf("%.3g %s", value, unit)
}

// Percent rounds a share to a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Count is a number with its noun, whose plural takes an s.
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
