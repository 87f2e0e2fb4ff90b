// Package loop is the worksharing loops, with ordered and doacross. Every loop is reduced to a count of iterations
// from zero, so that each schedule is written once.
package loop

import "weft/internal/sys"

// A Space is a loop's logical iterations. The arithmetic wraps, so it serves every integer type.
type Space struct {
	First, Step, Count uint64
}

// An Integer is a type that a loop's variable may have.
type Integer interface {
	int32 | uint32 | int64 | uint64
}

// Through is the space from first to last, inclusive. Step is negative, in two's complement, unless up.
func Through[T Integer](first, last T, step uint64, up bool) Space {
	s := Space{First: uint64(first), Step: step}
	distance := uint64(last) - uint64(first)
	if !up {
		first, last, distance, step = last, first, -distance, -step
	}
	switch {
	case first > last:
	case step == 1: // division is slow
		s.Count = distance + 1
	case step == 0:
		sys.Fatal("a loop has a stride of zero")
	default:
		s.Count = distance/step + 1
	}
	return s
}

// Until is the space from first up or down to end, exclusive.
func Until[T Integer](first, end T, step uint64, up bool) Space {
	switch {
	case up && first < end:
		return Through(first, end-1, step, up)
	case !up && first > end:
		return Through(first, end+1, step, up)
	}
	return Space{First: uint64(first), Step: step}
}

// At is the value of the loop's variable in an iteration.
func (s *Space) At(iteration uint64) uint64 { return s.First + iteration*s.Step }

// Block is the iterations of one of n members, when each gets one block and their sizes differ by at most one.
func Block(count, member, n uint64) (from, to uint64) {
	size, longer := count/n, count%n
	from = member*size + min(member, longer)
	if member < longer {
		size++
	}
	return from, from + size
}
