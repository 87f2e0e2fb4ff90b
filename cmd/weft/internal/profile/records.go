package profile

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	tool "weft/internal/profile"
	"weft/internal/sys"
)

// withRecord maps a file for the time of a call, unless its process died while making it.
func withRecord(path string, use func(*tool.Record)) error {
	const size = int(unsafe.Sizeof(tool.Record{}))
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var magic uint64
	if n, _ := file.Read(unsafe.Slice((*byte)(unsafe.Pointer(&magic)), 8)); n < 8 || magic != tool.Magic {
		return nil
	}
	data, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return os.NewSyscallError("mmap", err)
	}
	use((*tool.Record)(unsafe.Pointer(&data[0])))
	return unix.Munmap(data)
}

// claimed is the part of an array that is in use.
func claimed[T any](array []T, count uint32) []T { return array[:min(len(array), int(count))] }

// lifetime is when a process began and ended, as nearly as can be told.
func lifetime(record *tool.Header, whole run) (began, ended int64) {
	isChild := int(record.PID) == whole.pid
	began = whole.began
	if !isChild {
		began = min(max(began, startTime(record.Status[:])), record.Began)
	}
	switch {
	case record.Ended != 0:
		ended = record.Ended
	case isChild || record.InRegion():
		ended = whole.ended
	}
	return began, max(ended, record.LastEnd.Load(), record.Began+1)
}

// startTime reads field 22 of /proc/PID/stat, which counts hundredths of a second since the machine started.
func startTime(status []byte) int64 {
	const firstAfterName, wanted = 3, 22
	fields := strings.Fields(string(status[bytes.LastIndexByte(status, ')')+1:]))
	var sinceBoot unix.Timespec
	if len(fields) <= wanted-firstAfterName || unix.ClockGettime(unix.CLOCK_BOOTTIME, &sinceBoot) != nil {
		return 0
	}
	ticks, _ := strconv.ParseInt(fields[wanted-firstAfterName], 10, 64)
	return ticks*1e7 - (sinceBoot.Nano() - sys.Now())
}

// A team is the totals for the teams of one size at one site.
type team struct {
	time, locked int64
	calls, work  map[uint32]int64 // by member
}

// findRegions gives the same Region to sites that are copies of one directive, as those of a template are.
func findRegions(record *tool.Record, tallies []tool.Tally, sources sources) map[tool.Site]*Region {
	// Only the thread that opens a region knows the call, unless the process has ended before it could say.
	openers := map[tool.Site]*tool.Tally{}
	for i := range tallies {
		if tally := &tallies[i]; tally.Calls > 0 && (openers[tally.Site] == nil || tally.Call != 0) {
			openers[tally.Site] = tally
		}
	}
	type directive struct {
		module, name, file string
		level              int
	}
	regions, known := map[tool.Site]*Region{}, map[directive]*Region{}
	for _, site := range slices.Sorted(maps.Keys(openers)) {
		region := &Region{Source: sources.find(record, openers[site]), Level: site.Level()}
		key := directive{region.Module, region.Name, region.File, region.Level}
		// The copy that runs on one thread, for an if clause, may have been inlined into some other function.
		if first := known[key]; first == nil {
			known[key] = region
		} else if openers[site].Size > 1 {
			first.Source = region.Source
		}
		regions[site] = known[key]
	}
	return regions
}

// summarize copies out of a record all that the reports need. What was under way when the process ended counts until then.
func summarize(record *tool.Record, whole run, sources sources) *Process {
	p := &Process{
		PID:        int(record.PID),
		Rank:       parseRank(unix.ByteSliceToString(record.Rank[:])),
		Command:    strings.Split(strings.TrimRight(string(record.Command[:]), "\x00"), "\x00"),
		CPUs:       int(record.CPUs),
		Unfinished: record.InRegion(),
		Overflowed: record.Overflowed.Load(),
		Regions:    []*Region{},
	}
	p.began, p.ended = lifetime(&record.Header, whole)
	serial := record.Began - p.began + record.Serial.Load()
	if !p.Unfinished {
		serial += p.ended - record.LastEnd.Load()
	}
	p.Seconds = seconds(p.ended - p.began)
	p.SerialShare = share(seconds(serial), p.Seconds)

	// A copy, since a process that the program left behind may still be writing.
	var tallies []tool.Tally
	for _, page := range claimed(record.Pages[:], record.NumPages.Load()) {
		tallies = append(tallies, page[:]...)
	}
	for i, tally := range tallies {
		if tally.Activity > tool.Enclosing || tally.Thread >= tool.MaxThreads || tally.Num >= tally.Size {
			tallies[i] = tool.Tally{} // it is half written, or a stray pointer of the program's has been here
		}
	}
	regions, teams := findRegions(record, tallies, sources), map[*Region]map[uint32]*team{}
	for i, tally := range tallies {
		region := regions[tally.Site]
		if region == nil || tally.Size == 0 {
			continue
		}
		if teams[region] == nil {
			teams[region] = map[uint32]*team{}
			p.Regions = append(p.Regions, region)
		}
		for _, span := range p.underWay(&tally, i) {
			tally.Spent[span.Activity] += span.End - span.Start
		}
		t := cmp.Or(teams[region][tally.Size], &team{calls: map[uint32]int64{}, work: map[uint32]int64{}})
		teams[region][tally.Size] = t
		t.calls[tally.Num] += tally.Calls
		t.time += tally.Spent[tool.Enclosing]
		t.locked += tally.Spent[tool.Locked]
		t.work[tally.Num] += tally.Spent[tool.Working]
	}
	for _, region := range p.Regions {
		region.total(teams[region], p.Seconds)
	}
	slices.SortStableFunc(p.Regions, func(a, b *Region) int { return cmp.Compare(b.Seconds, a.Seconds) })
	p.Findings = p.find()
	p.readSpans(record, tallies, regions)
	return p
}

// underWay lists the spans that a tally's thread had not finished.
func (p *Process) underWay(tally *tool.Tally, index int) (spans []tool.Span) {
	if tally.Opened != 0 && tally.Opened < p.ended {
		spans = append(spans, tool.Span{Start: tally.Opened, End: p.ended, Tally: uint32(index), Activity: tool.Enclosing})
	}
	if tally.Activity != tool.Outside && tally.Since < p.ended {
		spans = append(spans, tool.Span{Start: tally.Since, End: p.ended, Tally: uint32(index), Activity: tally.Activity})
	}
	return spans
}

func (r *Region) total(teams map[uint32]*team, processSeconds float64) {
	var time, offered, work, locked, busiest, mean float64
	for size, t := range teams {
		r.Calls += slices.Max(slices.Collect(maps.Values(t.calls))) // a crash may come before all have begun
		r.MinThreads, r.MaxThreads = min(cmp.Or(r.MinThreads, int(size)), int(size)), max(r.MaxThreads, int(size))
		time += seconds(t.time)
		offered += seconds(t.time) * float64(size)
		locked += seconds(t.locked)
		for _, spent := range t.work {
			work += seconds(spent)
			mean += seconds(spent) / float64(size)
		}
		busiest += seconds(slices.Max(slices.Collect(maps.Values(t.work))))
	}
	r.Seconds, r.WorkSeconds, r.WaitSeconds, r.LockSeconds = time, work, max(0, offered-work), locked
	r.Share, r.Imbalance, r.WaitShare = share(time, processSeconds), share(busiest-mean, busiest), share(r.WaitSeconds, offered)
}

func share(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return min(max(part/whole, 0), 1)
}

// A span is a stretch of one thread's time.
type span struct {
	start, end int64
	activity   tool.Activity
	region     *Region
}

// readSpans sorts each thread's spans so that one that encloses others comes first.
func (p *Process) readSpans(record *tool.Record, tallies []tool.Tally, regions map[tool.Site]*Region) {
	p.traceEnded = min(cmp.Or(record.TraceEnded.Load(), p.ended), p.ended)
	var all []tool.Span
	blocks := claimed(record.Blocks[:], record.NumBlocks.Load())
	for i := range blocks {
		all = append(all, blocks[i][:]...)
	}
	for i := range tallies {
		all = append(all, p.underWay(&tallies[i], i)...)
	}
	all = slices.DeleteFunc(all, func(s tool.Span) bool {
		return s.Activity == tool.Outside || s.Start >= p.traceEnded || int(s.Tally) >= len(tallies) || regions[tallies[s.Tally].Site] == nil
	})
	slices.SortFunc(all, func(a, b tool.Span) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End)) })

	latestEnd := map[tool.Site]int64{} // of the calls that have begun
	for _, s := range all {
		tally := &tallies[s.Tally]
		if s.Activity == tool.Enclosing {
			latestEnd[tally.Site] = max(latestEnd[tally.Site], s.End)
		}
		end := min(s.End, p.traceEnded)
		if s.Activity == tool.Waiting { // a worker may learn only much later that the region is over
			end = min(end, latestEnd[tally.Site])
		}
		for int(tally.Thread) >= len(p.threads) {
			p.threads = append(p.threads, nil)
		}
		if end > s.Start {
			p.threads[tally.Thread] = append(p.threads[tally.Thread], span{s.Start, end, s.Activity, regions[tally.Site]})
		}
	}
}
