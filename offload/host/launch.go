package host

/*
#include <stdint.h>

// purego passes at most 15 arguments. The caller removes arguments from the stack, so a kernel
// may be given more than it takes.
enum { max_arguments = 256 };
#define WORDS4(i) w[i], w[i + 1], w[i + 2], w[i + 3]
#define WORDS16(i) WORDS4(i), WORDS4(i + 4), WORDS4(i + 8), WORDS4(i + 12)
#define WORDS64(i) WORDS16(i), WORDS16(i + 16), WORDS16(i + 32), WORDS16(i + 48)

static void call_kernel(uintptr_t kernel, const uintptr_t w[max_arguments]) {
  ((void (*)(uintptr_t, ...))kernel)(WORDS64(0), WORDS64(64), WORDS64(128), WORDS64(192));
}
*/
import "C"

import (
	"cmp"
	"unsafe"

	"weft/offload/ol"
)

func (d *device) kernel(device, handle ol.Handle) (symbol, ol.Result) {
	s, result := d.symbols.get(handle)
	if result = cmp.Or(d.devices.check(device), result); result != ol.Success {
		return s, result
	}
	return s, s.requireKind(ol.Kernel)
}

// launchKernel calls the kernel once, whatever the grid: a host function cannot ask where in it it is.
func (d *device) launchKernel(queue, device, handle ol.Handle, arguments ol.Address, size uintptr, grid ol.Address) ol.Result {
	kernel, result := d.kernel(device, handle)
	if result = cmp.Or(result, d.checkOptionalQueue(queue), required(grid, "launch size")); result != ol.Success {
		return result
	}
	var words [C.max_arguments]C.uintptr_t
	switch {
	case size > 0 && arguments == 0:
		return ol.Fail(ol.InvalidArgument, "the arguments have a size but a null address")
	case size > unsafe.Sizeof(words):
		return ol.Fail(ol.InvalidSize, "the arguments take %d bytes; the limit is %d pointer-sized arguments", size, len(words))
	}
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&words)), size), span(arguments, size))
	C.call_kernel(C.uintptr_t(kernel.address), &words[0])
	return ol.Success
}

func (d *device) optimalOccupancy(device, handle ol.Handle, _ uintptr, groupSize *uintptr) ol.Result {
	_, result := d.kernel(device, handle)
	if result = cmp.Or(result, required(groupSize, "group size")); result == ol.Success {
		*groupSize = 1 // the only size of a work group here
	}
	return result
}
