package topology

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"weft/internal/fuzz"
)

// Values for the small machine, and their places. Those without are refused.
var (
	ompValues = map[string]string{
		"threads":                        "{0},{4},{2},{6},{1},{5},{3},{7}",
		" Cores ":                        "{0,4},{2,6},{1,5},{3,7}",
		"cores ( 3 )":                    "{0,4},{2,6},{1,5}",
		"threads(99:4)":                  "{0},{1}",
		"sockets":                        "{0,2,4,6},{1,3,5,7}",
		"{0,1},{2:2},{4:2:3}":            "{0:2},{2:2},{4,7}",
		"{0:2}:3:2":                      "{0:2},{2:2},{4:2}",
		"{7,6}:2:-3":                     "{6:2},{3:2}",
		"{6,7}:4:-2,!{2,3}":              "{6:2},{4:2},{0:2}",
		"{0:4,!1},{!5,4:3},{7:2:-1}":     "{0,2:2},{4,6},{6:2}",
		"3,1:2,{5}:2:0":                  "{3},{1},{2},{5},{5}",
		"1,2,1,!1,!{100}":                "{2},{1}",
		"{6:4},{64},{1}":                 "{6:2},{1}",
		"{0}:8192":                       "{0},{1},{2},{3},{4},{5},{6},{7}",
		"{0}:8192,1":                     "",
		"{0}:2147483647:0":               "",
		"{0:2:-1}":                       "",
		"{1}:3:-1":                       "",
		"{8191}:2":                       "",
		"{0,8192}":                       "",
		"{9}":                            "",
		"{}":                             "",
		"{0,!0}":                         "",
		"{0":                             "",
		"{0},":                           "",
		"{0}{1}":                         "",
		"{0:0}":                          "",
		"!0":                             "",
		"cores(0)":                       "",
		"cores(2":                        "",
		"coresx":                         "",
		"cores,threads":                  "",
		strings.Repeat("0,", 8192) + "0": "",
	}
	gompValues = map[string]string{
		"0 3 1-2 4-15:2": "{0},{3},{1},{2},{4},{6}", "5,5, 1": "{5},{5},{1}",
		"3-1": "", "0-4:0": "", "0,,1": "", "9": "", "0-8191 0": "", "x": "",
	}
	kmpValues = map[string]string{
		"compact":                                             "{0,4},{0,4},{2,6},{2,6},{1,5},{1,5},{3,7},{3,7}",
		"granularity=fine,compact":                            "{0},{4},{2},{6},{1},{5},{3},{7}",
		"granularity=fine,compact,1,0":                        "{0},{2},{1},{3},{4},{6},{5},{7}",
		"verbose, Compact, 0, 3,gran=thread":                  "{6},{1},{5},{3},{7},{0},{4},{2}",
		"granularity=thread,scatter":                          "{0},{1},{2},{3},{4},{5},{6},{7}",
		"granularity=fine,physical,1":                         "{2},{1},{3},{4},{6},{5},{7},{0}",
		"nowarnings,balanced":                                 "{0,4},{2,6},{1,5},{3,7}",
		"granularity=socket,balanced":                         "{0,2,4,6},{1,3,5,7}",
		"explicit,proclist=[3,0]":                             "{3,7},{0,4}",
		"granularity=fine,proclist=[7-3:-2,{0,1},9],explicit": "{7},{5},{3},{0:2}",
		"explicit": "", "explicit,proclist=[9]": "", "explicit,proclist=[0": "", "explicit,proclist=[{}]": "",
		"compact,1,2,3": "", "granularity=x,compact": "", "granularity,compact": "", "compact,": "", "tight": "",
	}
)

func parseKMP(p *Places, m *Machine, value string) bool {
	var k KMPAffinity
	return k.Parse(value) && k.Arrangement > Disabled && p.Arrange(m, &k)
}

var parsers = []struct {
	values map[string]string
	parse  func(*Places, *Machine, string) bool
}{{ompValues, (*Places).Parse}, {gompValues, (*Places).ParseGOMP}, {kmpValues, parseKMP}}

func TestPlaces(t *testing.T) {
	m := small(t)
	for _, parser := range parsers {
		for value, want := range parser.values {
			var p Places
			if ok := parser.parse(&p, m, value); ok != (want != "") || shown(p.Show) != want {
				t.Errorf("%.60q gives %v and %s, want %q", value, ok, shown(p.Show), want)
			}
		}
	}
}

// Any value is refused, or gives places on the machine that read back the same once shown.
func FuzzPlaces(f *testing.F) {
	m, samples := small(f), []string{"1s,2c@1,1t", ":*c"}
	for _, parser := range parsers {
		samples = append(samples, slices.Sorted(maps.Keys(parser.values))...)
	}
	samples = slices.DeleteFunc(samples, func(s string) bool { return len(s) > 100 || strings.Contains(s, "819") }) // slow
	fuzz.Strings(f, 2000, samples, func(t *testing.T, value string) {
		for _, parser := range parsers {
			var p Places
			ok := parser.parse(&p, m, value)
			if list := shown(p.Show); ok != (p.Len() > 0) || p.Len() > MaxPlaces || placesOf(m, list) != list {
				t.Errorf("gives %v and %s", ok, list)
			}
			p.Free()
		}
		narrowed := Machine{Root: m.Root, CPUs: m.CPUs}
		defer narrowed.Free()
		if narrowed.Narrow(value); narrowed.CPUs.Count() == 0 || narrowed.CPUs.End() > 8 {
			t.Errorf("narrows to %s", shown(narrowed.CPUs.Show))
		}
	})
}
