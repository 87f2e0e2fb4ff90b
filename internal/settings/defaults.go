package settings

import (
	"strings"

	"weft/internal/sys"
)

// SetDefaults takes NAME=value pairs, with | or a newline between them, as if the environment had held them.
// It passes on what they change to the calling task's ICVs. Once threads are bound, the places stay as they are.
func SetDefaults(pairs string, icv *ICV, bound bool) {
	was, now := &initial, sys.New[Values]() // the memory of the earlier values stays, since threads may be reading it
	for i := range variables {
		now.inputs[i].text = was.inputs[i].text
	}
	var named [variableCount]bool
	for pairs != "" {
		end := 0
		for end < len(pairs) && pairs[end] != '|' && pairs[end] != '\n' {
			end++
		}
		if i := now.note(strings.TrimSpace(pairs[:end]), true); i >= 0 {
			named[i] = true
		}
		pairs = pairs[min(end+1, len(pairs)):]
	}
	now.resolve(&thisHost)
	if bound {
		now.Places, now.Bind, now.InTurn = was.Places, was.Bind, was.InTurn
	}

	follow(&icv.NumThreads, was.Initial.NumThreads, now.Initial.NumThreads)
	follow(&icv.ThreadLimit, was.Initial.ThreadLimit, now.Initial.ThreadLimit)
	follow(&icv.DefaultDevice, was.Initial.DefaultDevice, now.Initial.DefaultDevice)
	follow(&icv.MaxActiveLevels, was.Initial.MaxActiveLevels, now.Initial.MaxActiveLevels)
	follow(&icv.Dynamic, was.Initial.Dynamic, now.Initial.Dynamic)
	follow(&icv.Schedule, was.Initial.Schedule, now.Initial.Schedule)
	follow(&icv.Allocator, was.Initial.Allocator, now.Initial.Allocator)
	// What routines can set keeps their value, unless the pairs change it.
	spin, stack, teams, limit, library := Global.Spin, Global.StackSize, Global.NumTeams, Global.TeamsThreadLimit, Global.Library
	follow(&spin, was.Spin, now.Spin)
	follow(&stack, was.StackSize, now.StackSize)
	follow(&teams, was.NumTeams, now.NumTeams)
	follow(&limit, was.TeamsThreadLimit, now.TeamsThreadLimit)
	follow(&library, was.Library, now.Library)
	initial = *now
	publish()
	Global.Spin, Global.StackSize, Global.NumTeams, Global.TeamsThreadLimit, Global.Library = spin, stack, teams, limit, library
	sys.Free(now)

	for i := range variables {
		if named[i] {
			initial.warnOfRefusal(i)
		}
	}
	if named[indexOf("KMP_SETTINGS")] || named[indexOf("OMP_DISPLAY_ENV")] {
		initial.announce()
	}
}

func follow[T comparable](current *T, was, now T) { store(current, now, was != now) }
