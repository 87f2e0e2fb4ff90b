package profile

import (
	"fmt"
	"slices"

	"weft/cmd/weft/internal/show"
)

// A Finding is one reason why a process does not gain more from its threads.
type Finding struct {
	Kind    string `json:"kind"`
	Region  string `json:"region,omitempty"` // its Name
	Message string `json:"message"`
}

// docs/command.md states these thresholds.
const (
	noticeable = 0.02  // a region's share of the run
	costly     = 0.2   // a share of the time that is lost
	shortWork  = 50e-6 // seconds a call, in all threads together
	leastGain  = 1.25  // work for each second that passes
)

func (p *Process) find() []Finding {
	findings := []Finding{}
	for _, r := range p.Regions {
		if kind, message := r.find(p.CPUs); kind != "" && r.Share >= noticeable {
			findings = append(findings, Finding{kind, r.Name, r.label() + " " + message})
		}
	}
	if p.SerialShare >= costly && slices.ContainsFunc(p.Regions, func(r *Region) bool { return r.MaxThreads > 1 }) {
		findings = append(findings, Finding{Kind: "serial", Message: fmt.Sprintf(
			"%s of the run is outside parallel regions, so more threads can make it at most %.1f times as fast.",
			show.Percent(p.SerialShare), 1/p.SerialShare)})
	}
	return findings
}

// find gives only the first cause that applies, since it brings the later ones with it.
func (r *Region) find(cpus int) (kind, message string) {
	work, locked := r.WorkSeconds/float64(r.Calls), share(r.LockSeconds, r.WorkSeconds+r.WaitSeconds)
	switch {
	case r.MaxThreads == 1 && (r.Level > 1 || cpus == 1):
	case r.MaxThreads == 1:
		return "one-thread", "runs on one thread. Look at its if and num_threads clauses, and at weft info."
	case locked >= costly:
		return "locks", fmt.Sprintf("spends %s of its threads' time waiting for locks and critical sections. Try a reduction, atomics or finer locks.", show.Percent(locked))
	case work < shortWork && r.WorkSeconds < leastGain*r.Seconds:
		return "too-short", fmt.Sprintf("is too short to gain from threads: a call holds %s of work and takes %s. Merge it with its neighbours, or give it an if clause.",
			show.Seconds(work), show.Seconds(r.Seconds/float64(r.Calls)))
	case r.Imbalance >= costly:
		return "imbalance", fmt.Sprintf("is unbalanced: its busiest thread works %.1f times as long as the average. Try schedule(dynamic) or smaller tasks.", 1/(1-r.Imbalance))
	case r.MaxThreads > cpus:
		return "oversubscribed", fmt.Sprintf("has %d threads on %s, so they take turns.", r.MaxThreads, show.Count(cpus, "CPU"))
	case r.WaitShare >= costly:
		return "waiting", fmt.Sprintf("spends %s of its threads' time waiting, though they do equal work in all. Look for barriers, single and masked sections, chains of tasks, and other load on the machine.", show.Percent(r.WaitShare))
	}
	return "", ""
}
