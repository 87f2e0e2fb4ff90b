// Package op names atomic operations, for the runtime and for the generator of its entry points.
package op

// An Op is an operator, with any of the flags.
type Op uint8

// The operators.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Min
	Max
	And
	Or
	Xor
	Eqv
	ShiftLeft
	ShiftRight
	LogicalAnd
	LogicalOr
	Read
	Write
)

// The flags.
const (
	Reversed   Op = 16 << iota // x = e op x
	CaptureNew                 // the result is the new value, not the old
)

// Operator is the operation without its flags.
func (o Op) Operator() Op { return o & (Reversed - 1) }
