package affinity

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"weft/internal/fuzz"
	"weft/internal/text"
)

func expanded(format string) string {
	var b text.Buffer
	defer b.Free()
	(&Facts{1, 2, 3, 45, 678, -1}).Expand(&b, format)
	return string(b.Bytes())
}

var formats = map[string]string{
	"%t %T %L %n %N %a": "1 2 3 45 678 -1",
	"%{team_num}%{num_teams}%{nesting_level}%{thread_num}%{num_threads}%{ancestor_tnum}": "12345678-1",
	"|%4n|%.4n|%0.4n|%04n|%2N|%0.4a|%.4a|%0.3{thread_num}|":                              "|45  |  45|0045|45  |678|-001|  -1|045|",
	"100%% é %%n":                           "100% é %n",
	"%X %{thread} %0.11q %é":                "undefined undefined   undefined undefinedé",
	"%":                                     "undefined",
	"%0.":                                   "undefined",
	"%{thread_num":                          "undefined",
	"%65537n %.99999999999999999999999N %n": "undefined undefined 45",
}

func TestExpand(t *testing.T) {
	host, _ := os.Hostname()
	cases := maps.Clone(formats)
	cases["%P %{process_id} %H %.300{host}"] = fmt.Sprintf("%d %[1]d %s %300[2]s", os.Getpid(), host)
	cases["%65536n"] = fmt.Sprintf("%-65536d", 45)
	for format, want := range cases {
		if got := expanded(format); got != want {
			t.Errorf("%q gives %.400q, want %.400q", format, got, want)
		}
	}
}

func TestFormatIsWholeWhileOthersSetIt(t *testing.T) {
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() {
			for range 100 {
				SetFormat(strings.Repeat("%L", i+1) + ".")
				if got := expanded(""); strings.TrimLeft(got, "3") != "." {
					t.Errorf("the stored format gives %q", got)
				}
			}
		})
	}
	group.Wait()
}

func FuzzFormat(f *testing.F) {
	fuzz.Strings(f, 2000, append(slices.Sorted(maps.Keys(formats)), "%A %.9i"), func(t *testing.T, input string) {
		if got := expanded("<" + input); len(got) > 1+len(input)+strings.Count(input, "%")*MaxWidth {
			t.Errorf("gives %d bytes", len(got))
		}
		if got := expanded("<" + strings.ReplaceAll(input, "%", "%%")); got != "<"+input {
			t.Errorf("with its percent signs doubled, gives %q", got)
		}
	})
}
