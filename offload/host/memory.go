package host

// #include <stdlib.h>
import "C"

import (
	"cmp"
	"math"
	"math/bits"
	"sync"
	"unsafe"

	"weft/offload/ol"
)

const (
	allocationTypes = 3  // host, device and managed memory, which are all the same here
	alignment       = 64 // the widest vector
)

// memory tracks what olMemAlloc and olMemRegister have handed out.
type memory struct {
	sync.Mutex
	blocks     map[cell]block
	registered map[ol.Address]int // the users of each registration
}

type block struct {
	base ol.Address
	size uintptr
	kind uint32
}

// A cell indexes a block so that any address within it finds it in bounded time. A block of at least
// 2^scale and under 2^(scale+1) bytes is filed under base>>scale. No two such blocks begin in one
// cell, and an address is at most two cells past its block's.
type cell struct {
	scale int
	index uintptr
}

func (b block) cell() cell {
	scale := bits.Len(uint(b.size)) - 1
	return cell{scale, b.base >> scale}
}

// containing needs the lock.
func (m *memory) containing(address ol.Address) (block, ol.Result) {
	if address == 0 {
		return block{}, ol.NullPointer("memory")
	}
	for scale := range bits.UintSize {
		for back := range uintptr(3) {
			if b, ok := m.blocks[cell{scale, address>>scale - back}]; ok && address-b.base < b.size {
				return b, ol.Success
			}
		}
	}
	return block{}, ol.Fail(ol.NotFound, "the address is in no allocation made by olMemAlloc")
}

func nonzero(size uintptr, what string) ol.Result {
	if size == 0 {
		return ol.Fail(ol.InvalidSize, "the size of the %s is zero", what)
	}
	return ol.Success
}

func (d *device) allocate(device ol.Handle, kind uint32, size uintptr, out *ol.Address) ol.Result {
	if result := cmp.Or(d.devices.check(device), required(out, "allocation"), nonzero(size, "allocation")); result != ol.Success {
		return result
	}
	if kind >= allocationTypes {
		return ol.Fail(ol.InvalidEnumeration, "%d is not a type of allocation", int32(kind))
	}
	var base unsafe.Pointer
	if C.posix_memalign(&base, alignment, C.size_t(size)) != 0 {
		return ol.Fail(ol.OutOfResources, "there is no room for %d bytes", size)
	}
	b := block{ol.Address(base), size, kind}
	d.memory.Lock()
	defer d.memory.Unlock()
	d.memory.blocks[b.cell()] = b
	*out = b.base
	return ol.Success
}

func (m *memory) free(address ol.Address) ol.Result {
	m.Lock()
	defer m.Unlock()
	b, result := m.containing(address)
	if result != ol.Success {
		return result
	}
	if b.base != address {
		return ol.Fail(ol.InvalidArgument, "the address is inside an allocation, not at its start")
	}
	m.release(b)
	return ol.Success
}

func (m *memory) freeAll() {
	m.Lock()
	defer m.Unlock()
	for _, b := range m.blocks {
		m.release(b)
	}
}

func (m *memory) release(b block) {
	delete(m.blocks, b.cell())
	C.free(unsafe.Pointer(b.base))
}

func (m *memory) describe(address ol.Address, property uint32) ([]byte, ol.Result) {
	m.Lock()
	defer m.Unlock()
	b, result := m.containing(address)
	if result != ol.Success {
		return nil, result
	}
	return pick("memory", property, ol.Value(deviceHandle), ol.Value(b.base), ol.Value(b.size), ol.Value(b.kind))
}

// register only counts users: the host reaches all of its memory without pinning.
func (d *device) register(device ol.Handle, address ol.Address, size uintptr, _ uint32, pinned *ol.Address) ol.Result {
	result := cmp.Or(d.devices.check(device), required(address, "memory"), required(pinned, "result"), nonzero(size, "memory"))
	if result != ol.Success {
		return result
	}
	d.memory.Lock()
	defer d.memory.Unlock()
	d.memory.registered[address]++
	*pinned = address
	return ol.Success
}

func (d *device) unregister(device ol.Handle, address ol.Address) ol.Result {
	if result := cmp.Or(d.devices.check(device), required(address, "memory")); result != ol.Success {
		return result
	}
	d.memory.Lock()
	defer d.memory.Unlock()
	switch d.memory.registered[address] {
	case 0:
		return ol.Fail(ol.InvalidArgument, "the address is not registered")
	case 1:
		delete(d.memory.registered, address)
	default:
		d.memory.registered[address]--
	}
	return ol.Success
}

// checkSpan refuses a null address, and a size that no memory has, such as a negative one.
func checkSpan(address ol.Address, size uintptr, parameter string) ol.Result {
	if size > math.MaxInt || address+size < address {
		return ol.Fail(ol.InvalidSize, "the %s runs past the end of the address space", parameter)
	}
	return required(address, parameter)
}

func span(address ol.Address, size uintptr) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(address)), size)
}

func (d *device) copy(queue ol.Handle, to ol.Address, toDevice ol.Handle, from ol.Address, fromDevice ol.Handle, size uintptr) ol.Result {
	result := cmp.Or(d.checkOptionalQueue(queue), d.devices.check(toDevice), d.devices.check(fromDevice),
		checkSpan(to, size, "destination"), checkSpan(from, size, "source"))
	if result == ol.Success {
		copy(span(to, size), span(from, size))
	}
	return result
}

func (d *device) fill(queue ol.Handle, to ol.Address, patternSize uintptr, pattern ol.Address, size uintptr) ol.Result {
	result := cmp.Or(d.checkOptionalQueue(queue), checkSpan(to, size, "destination"),
		checkSpan(pattern, patternSize, "pattern"), nonzero(patternSize, "pattern"))
	if result != ol.Success {
		return result
	}
	if size%patternSize != 0 {
		return ol.Fail(ol.InvalidSize, "%d bytes are not a whole number of %d-byte patterns", size, patternSize)
	}
	destination := span(to, size)
	for done := copy(destination, span(pattern, patternSize)); done < len(destination); {
		done += copy(destination[done:], destination[:done])
	}
	return ol.Success
}
