// Package affinity lays teams out over the places, binds threads to them, and describes where a thread runs.
package affinity

import "weft/internal/settings"

// A Placement is an implicit task's place and place partition, as indexes into the list of all places.
type Placement struct {
	Place        int32
	First, Count int32 // the partition, which holds Place

	// How many threads the enclosing teams have dealt out, modulo Count, where places are dealt in turn.
	dealt int32
}

// InTurn is a policy beside the specification's: each thread takes the next place, round and round.
// Nested teams go on where the enclosing ones stopped.
const InTurn = clangPrimary + 1

// clangPrimary is what clang passes for proc_bind(primary). For master it passes the number in omp.h.
const clangPrimary settings.ProcBind = 5

// Whole is the placement of an initial thread at one of count places.
func Whole(place, count int32) Placement { return Placement{Place: place, Count: count, dealt: 1} }

// Member is the placement of one thread in a team that a task with placement p opens. Thread 0 keeps its place.
func (p Placement) Member(policy settings.ProcBind, num, size int32) Placement {
	at := p.Place - p.First
	switch policy &^= settings.BindLasting; {
	case policy == InTurn:
		p.Place = p.First + (at+num*p.dealt)%p.Count
		p.dealt = p.dealt * size % p.Count
	case policy != settings.BindClose && policy != settings.BindSpread:
	case size > p.Count:
		p.Place = p.First + (at+shareOf(num, size, p.Count))%p.Count
		if policy == settings.BindSpread {
			p.First, p.Count = p.Place, 1
		}
	case policy == settings.BindClose:
		p.Place = p.First + (at+num)%p.Count
	default:
		share := (shareOf(at, p.Count, size) + num) % size
		start, end := ShareStart(share, p.Count, size), ShareStart(share+1, p.Count, size)
		p.First, p.Count = p.First+start, end-start
		if num > 0 {
			p.Place = p.First
		}
	}
	return p
}

// ShareStart is the first item of a share, when items are split into no more consecutive shares than there are items.
// The earlier shares are the larger ones.
func ShareStart(share, items, shares int32) int32 {
	return share*(items/shares) + min(share, items%shares)
}

// shareOf is the share that holds an item.
func shareOf(item, items, shares int32) int32 {
	return max(item/(items/shares+1), (item-items%shares)/(items/shares))
}

// Policy is the policy that Member needs for a region, given its proc_bind clause (false for none) and the bind-var
// of the task that opens it. It is false unless threads are bound.
func Policy(clause, bindVar settings.ProcBind) settings.ProcBind {
	switch {
	case bindVar == settings.BindFalse:
		return bindVar
	case clause == clangPrimary:
		return settings.BindPrimary
	case clause&^settings.BindLasting > settings.BindTrue:
		return clause
	case bindVar != settings.BindTrue:
		return bindVar
	case settings.Global.InTurn:
		return InTurn
	}
	return settings.BindSpread
}
