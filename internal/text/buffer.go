// Package text builds strings without the Go heap.
package text

import (
	"strconv"
	"unsafe"

	"weft/internal/sys"
)

// A Buffer is text under construction. The zero value is empty, and Free releases what a long text took.
type Buffer struct {
	length int
	long   []byte // takes over from short
	short  [256]byte
}

func (b *Buffer) storage() []byte {
	if b.long != nil {
		return b.long
	}
	return b.short[:]
}

// Add appends strings.
func (b *Buffer) Add(parts ...string) {
	for _, part := range parts {
		if needed := b.length + len(part); needed > len(b.storage()) {
			grown := sys.NewSlice[byte](2 * needed)
			copy(grown, b.Bytes())
			sys.FreeSlice(b.long)
			b.long = grown
		}
		b.length += copy(b.storage()[b.length:], part)
	}
}

// AddInt appends a decimal number.
func (b *Buffer) AddInt(n int64) {
	var room [20]byte
	digits := strconv.AppendInt(room[:0], n, 10)
	b.Add(unsafe.String(&digits[0], len(digits)))
}

// Bytes is the text so far, until the next change.
func (b *Buffer) Bytes() []byte { return b.storage()[:b.length] }

// String is the text so far, until the next change.
func (b *Buffer) String() string { return unsafe.String(&b.storage()[0], b.length) }

// Free empties the buffer.
func (b *Buffer) Free() {
	sys.FreeSlice(b.long)
	b.long, b.length = nil, 0
}
