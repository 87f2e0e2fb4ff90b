package compare

import (
	"math"
	"slices"
	"testing"
)

func TestMedianInterval(t *testing.T) {
	for _, want := range []struct {
		n, dropped int
		confidence float64
	}{{1, 0, 0}, {5, 0, 0.9375}, {6, 0, 0.96875}, {10, 1, 0.9785}, {20, 5, 0.9586}, {100, 39, 0.9648}} {
		dropped, confidence := medianInterval(want.n)
		if dropped != want.dropped || math.Abs(confidence-want.confidence) > 1e-4 {
			t.Errorf("got %d dropped and confidence %g, want %+v", dropped, confidence, want)
		}
	}
}

func TestVerdict(t *testing.T) {
	for _, c := range []struct {
		own     []float64
		ratio   float64
		verdict string
	}{
		{[]float64{2, 2, 2, 2, 2, 2, 2, 2, 2, 0.1}, 2, "faster"}, // one outlier in ten decides nothing
		{[]float64{0.5, 0.5, 0.5, 0.5, 0.5, 0.5}, 0.5, "slower"},
		{[]float64{2, 2, 2, 2, 2, 0.9}, 2, "unclear"},
		{[]float64{2, 4}, 3, "unclear"},
	} {
		r := Report{Own: Side{Seconds: c.own}, Weft: Side{Seconds: slices.Repeat([]float64{1}, len(c.own))}}
		if r.conclude(); r.Ratio != c.ratio || r.Verdict != c.verdict {
			t.Errorf("%v: got %gx, %s", c.own, r.Ratio, r.Verdict)
		}
	}
}
