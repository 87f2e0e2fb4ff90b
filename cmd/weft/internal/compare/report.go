package compare

import (
	"fmt"
	"math"
	"slices"

	"weft/cmd/weft/internal/show"
)

// A Report is the outcome of a comparison.
type Report struct {
	Command []string `json:"command"`
	Own     Side     `json:"own"`
	Weft    Side     `json:"weft"`

	// Ratio is the median over the pairs of runs of the own runtime's time divided by Weft's.
	Ratio      float64 `json:"ratio"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	Confidence float64 `json:"confidence"` // that the true median lies between Low and High
	Verdict    string  `json:"verdict"`    // faster, slower or unclear
}

// A Side is the runs on one runtime.
type Side struct {
	Runtime    string    `json:"runtime"`
	Seconds    []float64 `json:"seconds"`
	CPUSeconds []float64 `json:"cpu_seconds"`
}

const wantedConfidence = 0.95

func (r *Report) conclude() {
	ratios := make([]float64, len(r.Own.Seconds))
	for i := range ratios {
		ratios[i] = r.Own.Seconds[i] / r.Weft.Seconds[i]
	}
	slices.Sort(ratios)
	dropped, confidence := medianInterval(len(ratios))
	r.Ratio, r.Low, r.High, r.Confidence = median(ratios), ratios[dropped], ratios[len(ratios)-1-dropped], confidence
	switch {
	case confidence >= wantedConfidence && r.Low > 1:
		r.Verdict = "faster"
	case confidence >= wantedConfidence && r.High < 1:
		r.Verdict = "slower"
	default:
		r.Verdict = "unclear"
	}
}

// medianInterval says how many of n sorted samples to drop from each end, so that the rest span the true median with
// the wanted confidence, or as nearly as n allows. This is the sign test, which assumes nothing about their distribution.
func medianInterval(n int) (dropped int, confidence float64) {
	logFactorial := func(k int) float64 {
		value, _ := math.Lgamma(float64(k + 1))
		return value
	}
	// The chance that exactly k samples lie on one side of the median, whichever side.
	chance := func(k int) float64 {
		return 2 * math.Exp(logFactorial(n)-logFactorial(k)-logFactorial(n-k)-float64(n)*math.Ln2)
	}
	confidence = max(0, 1-chance(0))
	for confidence >= wantedConfidence && confidence-chance(dropped+1) >= wantedConfidence {
		dropped++
		confidence -= chance(dropped)
	}
	return dropped, confidence
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Text is the report for a reader.
func (r *Report) Text() string {
	rows := [][]string{{"runtime", "median", "fastest", "slowest", "CPU time"}}
	for _, side := range []Side{r.Own, r.Weft} {
		rows = append(rows, []string{side.Runtime, show.Seconds(median(side.Seconds)), show.Seconds(slices.Min(side.Seconds)),
			show.Seconds(slices.Max(side.Seconds)), show.Seconds(median(side.CPUSeconds))})
	}
	verdict := "Weft is " + r.Verdict
	if r.Confidence < wantedConfidence {
		verdict = "Too few runs to tell"
	} else if r.Verdict == "unclear" {
		verdict = "No clear difference"
	}
	return show.Table(rows) + fmt.Sprintf("%s: %.2fx the speed (%.2fx to %.2fx with %s confidence, from %s on each).\n",
		verdict, r.Ratio, r.Low, r.High, show.Percent(r.Confidence), show.Count(len(r.Own.Seconds), "run"))
}
