package loop

// A Hand is one member's part of a static loop, as compilers walk it by themselves: a first chunk,
// and the iterations from there to its next.
type Hand struct {
	From, To, Stride uint64
	Last             bool // it has the loop's last iteration
}

// Deal is the hand of one of n members. A chunk size of 0 gives each one block.
func Deal(count, member, n, chunk uint64) Hand {
	if count == 0 {
		return Hand{Stride: 1}
	}
	if chunk == 0 {
		from, to := Block(count, member, n)
		return Hand{from, to, count, from < to && to == count}
	}
	chunk = min(chunk, count)
	last := (count - 1) / chunk
	h := Hand{Stride: chunk * min(n, last+1), Last: last%n == member}
	if member <= last {
		h.From = member * chunk
		h.To = h.From + min(chunk, count-h.From)
	}
	return h
}
