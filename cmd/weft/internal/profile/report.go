package profile

import (
	"fmt"
	"slices"
	"strings"

	"weft/cmd/weft/internal/show"
)

// A Report is the profile of a command. docs/command.md explains its figures.
type Report struct {
	Command   []string   `json:"command"`
	Status    int        `json:"status"`
	Failure   string     `json:"failure,omitempty"`
	Seconds   float64    `json:"seconds"`
	Processes []*Process `json:"processes"`

	run
}

// A Process is one that opened a region.
type Process struct {
	PID         int       `json:"pid"`
	Rank        *int      `json:"rank,omitempty"`
	Command     []string  `json:"command"`
	CPUs        int       `json:"cpus"`
	Seconds     float64   `json:"seconds"`
	SerialShare float64   `json:"serial_share"`
	Unfinished  bool      `json:"unfinished"` // it ended inside a region
	Overflowed  bool      `json:"overflowed"`
	Regions     []*Region `json:"regions"` // the longest first
	Findings    []Finding `json:"findings"`

	began, ended, traceEnded int64
	threads                  [][]span
}

// A Region is the totals of one parallel construct at one level of nesting.
type Region struct {
	Source
	Level      int     `json:"level"`
	Calls      int64   `json:"calls"`
	Seconds    float64 `json:"seconds"`
	Share      float64 `json:"share"` // of the process's time
	MinThreads int     `json:"min_threads"`
	MaxThreads int     `json:"max_threads"`
	Imbalance  float64 `json:"imbalance"`

	// Sums over the team. Waiting includes waiting for locks.
	WorkSeconds float64 `json:"work_seconds"`
	WaitSeconds float64 `json:"wait_seconds"`
	LockSeconds float64 `json:"lock_seconds"`
	WaitShare   float64 `json:"wait_share"`
}

// label is the region's name for a reader.
func (r *Region) label() string {
	const longest = 60 // of a function's name
	function := r.Function
	if runes := []rune(function); len(runes) > longest {
		function = "…" + string(runes[len(runes)-longest:])
	}
	label := r.Name
	if function != "" && r.Line > 0 {
		label += " in " + function
	} else if function != "" {
		label = function + " at " + label
	}
	if r.Level > 1 {
		label += fmt.Sprintf(", level %d", r.Level)
	}
	return label
}

func (p *Process) label() string {
	label := fmt.Sprintf("%s (process %d", strings.Join(p.Command, " "), p.PID)
	if p.Rank != nil {
		label += fmt.Sprint(", rank ", *p.Rank)
	}
	return label + ")"
}

// Text is the report for a reader.
func (r *Report) Text() string {
	var text strings.Builder
	for _, p := range r.Processes {
		text.WriteString("\n" + p.text())
	}
	if len(r.Processes) == 0 {
		fmt.Fprintf(&text, "%s ran no parallel region on Weft in %s.\n", show.Plain(r.Command[0]), show.Seconds(r.Seconds))
	}
	if r.Failure != "" {
		fmt.Fprintf(&text, "The program failed: %s.\n", r.Failure)
	}
	return text.String()
}

const rowsShown = 20

func (p *Process) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Profile of %s: %s on %s\n\n", show.Plain(p.label()), show.Seconds(p.Seconds), show.Count(p.CPUs, "CPU"))
	rows := [][]string{{"region", "calls", "time", "share", "per call", "threads", "imbalance", "waiting"}}
	shown := p.Regions[:min(len(p.Regions), rowsShown)]
	for _, r := range shown {
		threads := fmt.Sprint(r.MaxThreads)
		if r.MinThreads < r.MaxThreads {
			threads = fmt.Sprint(r.MinThreads, "-", r.MaxThreads)
		}
		rows = append(rows, []string{r.label(), fmt.Sprint(r.Calls), show.Seconds(r.Seconds), show.Percent(r.Share),
			show.Seconds(r.Seconds / float64(r.Calls)), threads, show.Percent(r.Imbalance),
			show.Seconds(r.WaitSeconds) + " (" + show.Percent(r.WaitShare) + ")"})
	}
	rows = append(rows, []string{"serial", "", show.Seconds(p.SerialShare * p.Seconds), show.Percent(p.SerialShare)})
	text.WriteString(show.Table(rows))

	var notes []string
	for _, finding := range p.Findings {
		notes = append(notes, finding.Message)
	}
	if rest := len(p.Regions) - len(shown); rest > 0 {
		notes = append(notes, "The table leaves out "+show.Count(rest, "shorter region")+", which --json lists.")
	}
	if slices.ContainsFunc(shown, func(r *Region) bool { return r.Line == 0 }) {
		notes = append(notes, "Code that is compiled with -g is shown by file and line.")
	}
	if p.Unfinished {
		notes = append(notes, "The process ended inside a region, which is counted up to that moment.")
	}
	if p.Overflowed {
		notes = append(notes, "There was no room to record every region and thread, so these figures are incomplete.")
	}
	if p.traceEnded < p.ended {
		notes = append(notes, "The trace was full after "+show.Seconds(seconds(p.traceEnded-p.began))+". The table covers the whole run.")
	}
	if len(notes) > 0 {
		text.WriteString("\n")
	}
	for _, note := range notes {
		fmt.Fprintln(&text, "-", show.Plain(note))
	}
	return text.String()
}
