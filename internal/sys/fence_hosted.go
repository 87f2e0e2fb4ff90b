//go:build !direct

package sys

// Fence has nothing to do in hosted code, whose shared accesses are all sequentially consistent already.
func Fence(Scope) {}
