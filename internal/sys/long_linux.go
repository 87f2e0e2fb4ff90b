package sys

// Long and UnsignedLong are C's types of those names.
type (
	Long         = int64
	UnsignedLong = uint64
)
