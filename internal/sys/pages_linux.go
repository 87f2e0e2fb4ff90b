package sys

/*
// cgo declares each function whose address is taken without its type.
#cgo CFLAGS: -fno-builtin-calloc -fno-builtin-realloc
#include <stdlib.h>
#include <unistd.h>
*/
import "C"

import (
	"math/bits"
	"unsafe"

	"golang.org/x/sys/unix"
)

// AllocateZeroed is Allocate for zeroed memory with malloc's alignment.
func AllocateZeroed(size uintptr) uintptr { return CallKeepingErrno(uintptr(C.calloc), size, 1, 0, 0) }

// Resize changes the size of a result of Allocate that needs only malloc's alignment. It returns 0 if it cannot.
func Resize(address, size uintptr) uintptr {
	return CallKeepingErrno(uintptr(C.realloc), address, size, 0, 0)
}

// PageSize is the unit of MapPages.
func PageSize() uintptr { return uintptr(int32(Call(uintptr(C.getpagesize), 0, 0, 0, 0))) }

// MapPages returns zeroed pages that nothing has touched, or 0.
func MapPages(size uintptr) uintptr {
	address, _, errno := unix.RawSyscall6(unix.SYS_MMAP, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS, ^uintptr(0), 0)
	if errno != 0 {
		return 0
	}
	return address
}

// UnmapPages releases a result of MapPages, pinned or not.
func UnmapPages(address, size uintptr) { _, _, _ = unix.RawSyscall(unix.SYS_MUNMAP, address, size, 0) }

// Pin keeps pages in physical memory, and reports whether the process may.
func Pin(address, size uintptr) bool {
	_, _, errno := unix.RawSyscall(unix.SYS_MLOCK, address, size, 0)
	return errno == 0
}

// A nodeSet has a bit for each of the NUMA nodes that Linux can have.
type nodeSet [1024 / 64]uint64

// Arguments of mbind(2) and get_mempolicy(2). The calls take one more than the number of bits in a set.
const (
	policyPreferred, policyInterleave = 1, 3
	queryAllowedNodes                 = 4
	maxNode                           = 8*unsafe.Sizeof(nodeSet{}) + 1
)

// allowedNodes is empty where the kernel has no NUMA, or a container denies the call.
func allowedNodes() (nodes nodeSet, count uintptr) {
	_, _, _ = unix.RawSyscall6(unix.SYS_GET_MEMPOLICY, 0, uintptr(unsafe.Pointer(&nodes)), maxNode, 0, queryAllowedNodes, 0)
	for _, word := range nodes {
		count += uintptr(bits.OnesCount64(word))
	}
	return nodes, count
}

// Placement is a matter of speed alone, so pages that the kernel declines to place stay usable.
func place(address, size, policy uintptr, nodes *nodeSet) {
	_, _, _ = unix.RawSyscall6(unix.SYS_MBIND, address, size, policy, uintptr(unsafe.Pointer(nodes)), maxNode, 0)
}

func prefer(address, size, node uintptr) {
	var one nodeSet
	one[node/64] = 1 << (node % 64)
	place(address, size, policyPreferred, &one)
}

// SeveralNodes reports whether there is any choice of where pages lie.
func SeveralNodes() bool {
	_, count := allowedNodes()
	return count > 1
}

// PlaceNear puts untouched pages on the calling thread's node, whoever touches them.
func PlaceNear(address, size uintptr) {
	var node uint32
	_, _, _ = unix.RawSyscall(unix.SYS_GETCPU, 0, uintptr(unsafe.Pointer(&node)), 0)
	prefer(address, size, uintptr(node))
}

// Interleave deals untouched pages out to the nodes, one at a time.
func Interleave(address, size uintptr) {
	nodes, _ := allowedNodes()
	place(address, size, policyInterleave, &nodes)
}

// maxParts keeps one block from using up the process's 65,530 mappings, since each part is one.
const maxParts = 1024

// PlaceInParts deals untouched pages out to the nodes in parts of about the given size. With 0 each node gets one part.
func PlaceInParts(address, size, part uintptr) {
	nodes, count := allowedNodes()
	if count == 0 {
		return
	}
	if part == 0 {
		part = (size + count - 1) / count
	}
	part = AlignUp(max(part, size/maxParts), PageSize())
	for offset, node := uintptr(0), uintptr(0); offset < size; node = (node + 1) % (maxNode - 1) {
		if nodes[node/64]>>(node%64)&1 != 0 {
			prefer(address+offset, min(part, size-offset), node)
			offset += part
		}
	}
}
