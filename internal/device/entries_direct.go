//go:build direct

package device

// extern void weft_device_task(void);
import "C"

// actEntry is the address of Act.
func actEntry() uintptr { return uintptr(C.weft_device_task) }
