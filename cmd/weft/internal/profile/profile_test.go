package profile

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"unsafe"

	"weft/internal/fuzz"
	tool "weft/internal/profile"
)

func TestThreadsShareNoPage(t *testing.T) {
	var record *tool.Record
	if unsafe.Offsetof(record.Pages)%4096 != 0 || unsafe.Sizeof(tool.Page{}) != 4096 {
		t.Error("tallies do not fill whole pages")
	}
}

func TestFindings(t *testing.T) {
	const second, cpus = int64(1e9), 4
	for _, c := range []struct {
		want          string
		calls, locked int64
		work          []float64 // seconds of each member, in calls that take one second in all
	}{
		{"", 10, 0, []float64{0.95, 0.9, 1, 0.9}},
		{"", 1e5, 0, []float64{0.9, 0.9}}, // short, and still worth it
		{"one-thread", 10, 0, []float64{1}},
		{"too-short", 1e6, 0, []float64{0.3, 0.1}},
		{"imbalance", 10, 0, []float64{1, 0.2, 0.2, 0.2}},
		{"locks", 10, second, []float64{0.5, 0.5}},
		{"waiting", 10, 0, []float64{0.5, 0.5}},
		{"oversubscribed", 10, 0, []float64{1, 1, 1, 1, 1}},
	} {
		totals := &team{calls: map[uint32]int64{0: c.calls}, time: second, locked: c.locked, work: map[uint32]int64{}}
		for num, work := range c.work {
			totals.work[uint32(num)] = int64(work * 1e9)
		}
		region := Region{Level: 1}
		region.total(map[uint32]*team{uint32(len(c.work)): totals}, 1)
		if kind, message := region.find(cpus); kind != c.want {
			t.Errorf("%+v: got %q: %s", c, kind, message)
		}
	}
}

func TestOverlappingRegionsLeaveNoGap(t *testing.T) {
	var g tool.Gaps
	g.Open(true, 1)
	g.Close(true, 10)
	g.Open(true, 30)
	g.Open(false, 100)
	g.Close(true, 200)
	g.Open(true, 300)
	g.Close(true, 400)
	g.Close(false, 500)
	g.Open(false, 800)
	if got := g.Serial.Load(); got != 1+20+300 || !g.InRegion() {
		t.Errorf("%d is serial", got)
	}
}

func TestSourceNames(t *testing.T) {
	for symbol, want := range map[string]string{
		"solve": "solve", "_Quick": "_Quick", "_ZN1n1VIiE3sumEb": "n::V::sum", "MAIN__": "the main program",
		"__grid_2d_MOD_relax": "grid_2d::relax", "_QMgrid_2dFrelaxPinner": "grid_2d::relax::inner", "_QPrelax": "relax",
		"__omp_offloading_fe00_98c9bf__Z4stepv_l20_debug___omp_outlined": "step",
	} {
		if got := sourceName(symbol); got != want {
			t.Errorf("%s is called %q, not %q", symbol, got, want)
		}
	}
}

func FuzzStatusAndNames(f *testing.F) {
	samples := []string{"7 (a) b) S 1 7 7 0 -1 4194560 1 0 0 0 0 0 0 0 20 0 1 0 12345 1 1", "_QMgridPrelax", "__omp_offloading_fe_9_main_l20", "_ZN1n1VIiE3sumEb"}
	fuzz.Strings(f, 500, samples, func(t *testing.T, input string) {
		header := tool.Header{PID: 7, Began: 2000}
		copy(header.Status[:], input)
		if began, ended := lifetime(&header, run{1, 1000, 3000}); began < 1000 || began > 2000 || ended <= began {
			t.Errorf("the process lived from %d to %d", began, ended)
		}
		if name := sourceName(input); !strings.HasPrefix(input, "_") && name != input {
			t.Errorf("the name became %q", name)
		}
	})
}

// The record lies in the memory of a program that may crash for having written anywhere.
func TestDamagedRecordsAreReported(t *testing.T) {
	const tallies = 4
	record, random := new(tool.Record), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		record.Header = tool.Header{PID: 7, CPUs: 2, Began: 1000}
		record.NumPages.Store(1)
		record.NumBlocks.Store(1)
		for i := range uint32(tallies) {
			record.Pages[0][i] = tool.Tally{Site: tool.NewSite(uintptr(i/2), 1), Size: 2, Num: i % 2, Thread: i % 2, Calls: 1}
			record.Blocks[0][i] = tool.Span{Start: 1000, End: 2000, Tally: i, Activity: tool.Working}
		}
		for range 10 {
			*(*byte)(unsafe.Add(unsafe.Pointer(&record.Pages), random.IntN(tallies*int(unsafe.Sizeof(tool.Tally{}))))) = byte(random.Uint32())
			*(*byte)(unsafe.Add(unsafe.Pointer(&record.Blocks), random.IntN(tallies*int(unsafe.Sizeof(tool.Span{}))))) = byte(random.Uint32())
		}
		whole := run{7, 0, 3000}
		report := Report{Processes: []*Process{summarize(record, whole, sources{})}, run: whole}
		_, err := json.Marshal(report)
		if err = errors.Join(err, report.WriteTrace(io.Discard), report.WriteTimeline(io.Discard)); err != nil || report.Text() == "" {
			t.Fatal(err)
		}
	}
}

func TestInnerSpansTakeTimeFromOuterOnes(t *testing.T) {
	region := &Region{}
	l := lane{ended: 100 * columns}
	l.fill([]span{
		{0, 200, tool.Outside, nil}, {10, 150, tool.Enclosing, region}, {20, 70, tool.Working, region}, {70, 140, tool.Waiting, region},
	}, map[*Region]paint{region: firstRegion})
	for column, want := range [][len(colours)]float64{{serial: 0.1, waiting: 0.4, firstRegion: 0.5}, {serial: 0.5, waiting: 0.5}, {}} {
		for p, got := range l.shares[column] {
			if math.Abs(got-want[p]) > 1e-9 {
				t.Errorf("column %d has %v, want %v", column, l.shares[column], want)
			}
		}
	}
}
