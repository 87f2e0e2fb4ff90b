package kmp

import (
	"weft/internal/loop"
	"weft/internal/sys"
	"weft/internal/task"
	"weft/internal/team"
)

// A taskloopCall is a taskloop construct. The bounds lie in the pattern's data, and duplicate(to, from, last), if
// given, constructs a task's private variables.
type taskloopCall struct {
	pattern, duplicate uintptr
	lower, upper       *int64
	step               int64
	deferred, grouped  bool
	clause             int32
	value              uint64
	strict             bool
}

// iterations reads the bounds as signed, since those of an empty loop may cross by any amount.
func (c *taskloopCall) iterations() (loop.Space, task.Grain) {
	const grainsize = 1
	s := space(*c.lower, *c.upper, c.step)
	switch {
	case s.Count == 0 && *c.lower == 0 && c.step == 1 && sys.Address(c.lower) < sys.At[taskHead](c.pattern).shareds:
		// clang, which keeps the bounds out of the shareds, counts from zero in the loop's own type. So the loop is
		// empty or has over 2⁶³ iterations. Each task finds out which, and a clause must not make them many.
		return loop.Space{Step: 1, Count: uint64(*c.upper + 1)}, task.Grain{}
	case c.clause == 0:
		return s, task.Grain{}
	}
	return s, task.Grain{Value: c.value, Grainsize: c.clause == grainsize, Strict: c.strict}
}

func (c *taskloopCall) run(t *team.Thread) {
	w, pattern := &t.Tasks, filled(c.pattern)
	s, grain := c.iterations()
	if !c.deferred {
		pattern.Flags |= task.Undeferred
	}
	if c.grouped {
		w.BeginGroup()
	}
	w.Split(s.Count, grain, func(from, to uint64) {
		k := w.Clone(pattern)
		moved := k.Data - pattern.Data
		sys.At[taskHead](k.Data).shareds += moved
		setBounds(&s, from, to, sys.At[int64](sys.Address(c.lower)+moved), sys.At[int64](sys.Address(c.upper)+moved))
		if c.duplicate != 0 {
			var last int32
			setLast(&last, to == s.Count)
			sys.Call(c.duplicate, k.Data, pattern.Data, uintptr(last), 0)
		}
		w.Start(k)
	})
	w.Discard(pattern)
	if c.grouped {
		w.EndGroup()
	}
}

// Taskloop makes the tasks of a taskloop from a pattern.
//
//weft:export __kmpc_taskloop
func Taskloop(t *team.Thread, _ *sourceLocation, _ int32, pattern uintptr, condition int32, lower, upper *int64, step int64,
	more *struct{ nogroup, clause, value, duplicate uintptr }) {
	c := taskloopCall{pattern, more.duplicate, lower, upper, step, condition != 0, int32(more.nogroup) == 0,
		int32(more.clause), uint64(more.value), false}
	c.run(t)
}

// Taskloop5 is Taskloop with the strict modifier.
//
//weft:export __kmpc_taskloop_5
func Taskloop5(t *team.Thread, _ *sourceLocation, _ int32, pattern uintptr, condition int32, lower, upper *int64, step int64,
	more *struct{ nogroup, clause, value, strict, duplicate uintptr }) {
	c := taskloopCall{pattern, more.duplicate, lower, upper, step, condition != 0, int32(more.nogroup) == 0,
		int32(more.clause), uint64(more.value), int32(more.strict) != 0}
	c.run(t)
}
