// Package fuzz gives each fuzz test a short run that is the same every time, beside the open-ended one of go test -fuzz.
package fuzz

import (
	"math/rand/v2"
	"testing"
)

// Pieces that parsers tend to trip on.
var awkward = []string{"", " ", "\r", "\n", "\x00", "\xff", "é", `"`, `\`, "%", ",", ":", "-", "!", "{", "}", "(", "[", "]", "=", "/", ".",
	"0", "1", "63", "64", "8191", "8192", "65536", "2147483647", "2147483648", "9223372036854775807", "99999999999999999999"}

// Strings checks the samples, and so many mutations of them.
func Strings(f *testing.F, mutations int, samples []string, check func(t *testing.T, input string)) {
	for _, sample := range samples {
		f.Add(sample)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range mutations {
		input := samples[random.IntN(len(samples))]
		for range 1 + random.IntN(3) {
			piece := awkward[random.IntN(len(awkward))]
			if random.IntN(3) == 0 {
				_, piece, _ = split(random, samples[random.IntN(len(samples))])
			}
			before, _, after := split(random, input)
			input = before + piece + after
		}
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		t.Logf("input %q", input)
		check(t, input)
	})
}

// split cuts out a piece, which is short more often than long.
func split(random *rand.Rand, s string) (before, piece, after string) {
	start := random.IntN(len(s) + 1)
	end := min(len(s), start+random.IntN(1<<random.IntN(5)))
	return s[:start], s[start:end], s[end:]
}
