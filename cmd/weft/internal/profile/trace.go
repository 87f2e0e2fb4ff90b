package profile

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	tool "weft/internal/profile"
)

// An event is in Chrome's Trace Event Format, whose times are microseconds.
type event struct {
	Name     string            `json:"name"`
	Category string            `json:"cat,omitempty"`
	Phase    string            `json:"ph"`
	Start    float64           `json:"ts"`
	Duration float64           `json:"dur,omitempty"`
	Process  int               `json:"pid"`
	Thread   int               `json:"tid"`
	Args     map[string]string `json:"args,omitempty"`
}

// WriteTrace writes the spans for Perfetto, one event at a time.
func (r *Report) WriteTrace(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, `{"displayTimeUnit":"ns","traceEvents":[`)
	separator := "\n"
	write := func(e event) {
		encoded, _ := json.Marshal(e) // it has only strings and finite numbers
		fmt.Fprint(out, separator, string(encoded))
		separator = ",\n"
	}
	id := 0 // viewers take threads with the same number for one, even in different processes
	for _, p := range r.Processes {
		write(event{Name: "process_name", Phase: "M", Process: p.PID, Args: map[string]string{"name": p.label()}})
		for number, spans := range p.threads {
			id++
			write(event{Name: "thread_name", Phase: "M", Process: p.PID, Thread: id, Args: map[string]string{"name": fmt.Sprint("thread ", number)}})
			for _, s := range spans {
				name, category := s.describe()
				write(event{name, category, "X", float64(s.start-r.began) / 1e3, float64(s.end-s.start) / 1e3, p.PID, id, nil})
			}
		}
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}

func (s span) describe() (name, category string) {
	switch s.activity {
	case tool.Enclosing:
		return "parallel " + s.region.label(), "region"
	case tool.Working:
		return s.region.label(), "work"
	case tool.Locked:
		return "waiting for a lock", "lock"
	}
	return "waiting", "wait"
}
