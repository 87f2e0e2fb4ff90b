package affinity

import (
	"slices"
	"testing"

	"weft/internal/settings"
)

func team(parent Placement, policy settings.ProcBind, size int32) (members []Placement) {
	for num := range size {
		members = append(members, parent.Member(policy, num, size))
	}
	return members
}

// The rules of OpenMP 5.2, section 10.1.3, for every small team and partition.
func TestPolicies(t *testing.T) {
	const first = 3
	for count := int32(1); count <= 12; count++ {
		for size := int32(1); size <= 30; size++ {
			for at := range count {
				for _, policy := range []settings.ProcBind{settings.BindPrimary, settings.BindClose, settings.BindSpread} {
					parent := Placement{Place: first + at, First: first, Count: count}
					members := team(parent, policy, size)
					if why := fault(parent, policy, members); why != "" {
						t.Fatalf("policy %d from %v gives %v: %s", policy, parent, members, why)
					}
				}
			}
		}
	}
}

func fault(parent Placement, policy settings.ProcBind, members []Placement) string {
	size, count := int32(len(members)), parent.Count
	after := func(place int32) int32 { return parent.First + (place+1-parent.First)%count }
	threadsAt, covered := map[int32]int32{}, int32(0)
	for num, m := range members {
		threadsAt[m.Place]++
		covered += m.Count
		before := members[max(0, num-1)]
		switch {
		case num == 0 && m.Place != parent.Place:
			return "the primary thread moves"
		case m.Place < m.First || m.Place >= m.First+m.Count || m.First < parent.First || m.First+m.Count > parent.First+count:
			return "a place or partition is out of bounds"
		case policy != settings.BindSpread && (m.First != parent.First || m.Count != count):
			return "a partition changes"
		case policy == settings.BindPrimary && m.Place != parent.Place:
			return "a thread is not with the primary"
		case policy == settings.BindSpread && (m.Count < count/size || m.Count > (count+size-1)/size):
			return "the partitions are uneven"
		case num == 0 || policy == settings.BindPrimary:
		case size > count && m.Place != before.Place && m.Place != after(before.Place),
			size <= count && policy == settings.BindClose && m.Place != after(before.Place):
			return "a place is not the next"
		case size <= count && policy == settings.BindSpread && (m.Place != m.First || m.First != after(before.First+before.Count-1)):
			return "a thread is not at the start of the next partition"
		}
	}
	for _, threads := range threadsAt {
		if policy != settings.BindPrimary && (threads < size/count || threads > (size+count-1)/count) {
			return "the places are unevenly full"
		}
	}
	if policy == settings.BindSpread && size <= count && covered != count {
		return "the partitions leave places out"
	}
	return ""
}

func TestInTurnKeepsNestedTeamsApart(t *testing.T) {
	var places []int32
	for _, outer := range team(Whole(0, 8), InTurn, 3) {
		for _, inner := range team(outer, InTurn, 3) {
			places = append(places, inner.Place)
		}
	}
	if want := []int32{0, 3, 6, 1, 4, 7, 2, 5, 0}; !slices.Equal(places, want) {
		t.Errorf("the places are %v, want %v", places, want)
	}
}
