package text

import (
	"unsafe"

	"weft/internal/sys"
)

// Clone is a copy that lasts for good. A zero byte follows it, unless it is empty.
func Clone(s string) string {
	if s == "" {
		return ""
	}
	room := sys.NewSlice[byte](len(s) + 1)
	return unsafe.String(&room[0], copy(room, s))
}
