package sys

// Long and UnsignedLong are C's types of those names.
type (
	Long         = int32
	UnsignedLong = uint32
)
