package sys

// Grow returns s, a result of NewSlice or nil, with a length of at least n. It keeps the contents and may move them.
func Grow[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	grown := NewSlice[T](max(n, 2*len(s)))
	copy(grown, s)
	FreeSlice(s)
	return grown
}
