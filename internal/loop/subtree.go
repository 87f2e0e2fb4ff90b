package loop

// A subtree is the members from first on, as many as its width, which is a power of fan. Whoever must ask something
// of all members asks the subtrees, each of which remembers the answer, and so takes logarithmic time.
type subtree struct{ first, width uint64 }

// fan is how many children a subtree has.
const fan = 4

func (m *Member) wholeTeam() subtree {
	s := subtree{0, fan}
	for s.width < uint64(len(m.shared.members)) {
		s.width *= fan
	}
	return s
}

// child numbers the children so that the one nearest to a member comes first. It may be empty.
func (s subtree) child(i, member uint64) subtree {
	part := s.width / fan
	return subtree{s.first + (member/part+i)%fan*part, part}
}

// number is where its second child begins, which is different for each subtree.
func (s subtree) number() uint64 { return s.first + s.width/fan }

// remembers is false of the whole team, and of a lone child's parent.
func (s subtree) remembers(members uint64) bool { return s.width < members && s.number() < members }

func (s subtree) has(member uint64) bool { return member-s.first < s.width }

// ledBy reports whether a member is the first of one of its children. Only those write down an answer, since all
// members tend to find it at the same moment.
func (s subtree) ledBy(member uint64) bool { return s.has(member) && member%(s.width/fan) == 0 }
