package loop

import "unsafe"

// Exists reports whether a vector names an iteration of the member's doacross nest.
func Exists[T Integer](m *Member, vector *T) bool {
	_, exists := number(&m.doacross, vector)
	return exists
}

// Logical is the number, in one loop of the nest, of the iteration that a vector names.
func Logical[T Integer](m *Member, vector *T, loop int) uint64 {
	d := &m.doacross.dimensions[loop]
	return uint64((int64(unsafe.Slice(vector, loop+1)[loop]) - d.First) / d.Step)
}
