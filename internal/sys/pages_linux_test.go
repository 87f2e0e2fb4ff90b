package sys

import (
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

func TestPlacementReachesEveryPage(t *testing.T) {
	if _, count := allowedNodes(); count == 0 {
		t.Skip("memory policies are not available")
	}
	size := 9*PageSize() + 1
	for name, c := range map[string]struct {
		place  func(address, size uintptr)
		policy int32
	}{
		"near":        {PlaceNear, policyPreferred},
		"interleaved": {Interleave, policyInterleave},
		"blocked":     {func(address, size uintptr) { PlaceInParts(address, size, 0) }, policyPreferred},
		"parts":       {func(address, size uintptr) { PlaceInParts(address, size, 2*PageSize()-1) }, policyPreferred},
	} {
		address := MapPages(size)
		c.place(address, size)
		for page := address; page < address+size; page += PageSize() {
			const queryAddress = 2
			var policy int32
			_, _, errno := unix.RawSyscall6(unix.SYS_GET_MEMPOLICY, uintptr(unsafe.Pointer(&policy)), 0, 0, page, queryAddress, 0)
			if errno != 0 || policy != c.policy {
				t.Errorf("%s: offset %d has policy %d, error %d", name, page-address, policy, errno)
			}
		}
		UnmapPages(address, size)
	}
}
