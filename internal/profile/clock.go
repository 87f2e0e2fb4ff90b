package profile

// A clock gives one thread the monotonic time for the price of the CPU's counter, which is well under half that of
// the system's clock. It asks the system about once a millisecond and extrapolates in between, at the rate that it
// saw last. So a counter that jumps, or differs between CPUs, does no harm for longer than that.
type clock struct {
	ticks  uint64 // at the anchor
	anchor int64  // or 0
	rate   float64
	latest int64
}

// In ticks.
const (
	reach       = 1 << 21
	interrupted = 1 << 10 // a reading of the system's clock that takes this long makes no anchor
)

// now takes a reading of the counter, and the means to take more.
func (c *clock) now(reading uint64, ticks func() uint64, system func() int64) int64 {
	if passed := reading - c.ticks; passed < reach && c.rate != 0 {
		c.latest = max(c.latest, c.anchor+int64(float64(int64(passed))*c.rate))
	} else {
		c.ask(reading, ticks, system)
	}
	return c.latest
}

//go:noinline
func (c *clock) ask(reading uint64, ticks func() uint64, system func() int64) {
	now, passed := system(), reading-c.ticks
	if passed >= reach && ticks()-reading < interrupted {
		if c.anchor != 0 {
			c.rate = max(0, float64(now-c.anchor)/float64(int64(passed)))
		}
		c.ticks, c.anchor = reading, now
	}
	c.latest = max(c.latest, now)
}
