package profile

import (
	"math/rand/v2"
	"testing"
)

func TestClockFollowsTheSystems(t *testing.T) {
	const readings, ticksPerNanosecond = 100_000, 3
	var c clock
	time, offset, asked := int64(1e9), uint64(1<<40), 0
	ticks := func() uint64 { return uint64(time)*ticksPerNanosecond + offset }
	system := func() int64 { asked++; return time }
	random := rand.New(rand.NewPCG(1, 2))
	for i := range readings {
		if time += random.Int64N(10_000); i == readings/2 {
			offset = 0 // as on another CPU, whose counter is behind
		}
		if got := c.now(ticks(), ticks, system); got < time-1 || got > time+1 {
			t.Fatalf("reading %d is %d at %d", i, got, time)
		}
	}
	if asked > readings/50 {
		t.Errorf("the system was asked %d times", asked)
	}
}
