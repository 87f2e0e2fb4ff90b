// Command libweftoffload is built with -buildmode=c-shared, and exports package offload to C.
package main

// #include <stdint.h>
import "C"

import (
	"unsafe"

	"weft/offload"
)

func main() {}

// weft_offload_library lets one copy of this library tell another from LLVM's. It returns the
// version of LLVM whose interface the library follows.
//
//export weft_offload_library
func weft_offload_library() int32 { return 22 }

//export olInit
func olInit() C.uintptr_t {
	return C.uintptr_t(offload.Init())
}

//export olShutDown
func olShutDown() C.uintptr_t {
	return C.uintptr_t(offload.ShutDown())
}

//export olIterateDevices
func olIterateDevices(callback, userData uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().IterateDevices(callback, userData))
}

//export olGetPlatformInfo
func olGetPlatformInfo(platform uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetPlatformInfo(platform, property, size, value))
}

//export olGetPlatformInfoSize
func olGetPlatformInfoSize(platform uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetPlatformInfoSize(platform, property, size))
}

//export olGetDeviceInfo
func olGetDeviceInfo(device uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetDeviceInfo(device, property, size, value))
}

//export olGetDeviceInfoSize
func olGetDeviceInfoSize(device uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetDeviceInfoSize(device, property, size))
}

//export olGetSymbolInfo
func olGetSymbolInfo(symbol uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetSymbolInfo(symbol, property, size, value))
}

//export olGetSymbolInfoSize
func olGetSymbolInfoSize(symbol uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetSymbolInfoSize(symbol, property, size))
}

//export olGetMemInfo
func olGetMemInfo(address uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetMemInfo(address, property, size, value))
}

//export olGetMemInfoSize
func olGetMemInfoSize(address uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetMemInfoSize(address, property, size))
}

//export olGetQueueInfo
func olGetQueueInfo(queue uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetQueueInfo(queue, property, size, value))
}

//export olGetQueueInfoSize
func olGetQueueInfoSize(queue uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetQueueInfoSize(queue, property, size))
}

//export olGetEventInfo
func olGetEventInfo(event uintptr, property uint32, size uintptr, value unsafe.Pointer) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetEventInfo(event, property, size, value))
}

//export olGetEventInfoSize
func olGetEventInfoSize(event uintptr, property uint32, size *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetEventInfoSize(event, property, size))
}

//export olCreateProgram
func olCreateProgram(device uintptr, image unsafe.Pointer, size uintptr, program *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().CreateProgram(device, image, size, program))
}

//export olIsValidBinary
func olIsValidBinary(device uintptr, image unsafe.Pointer, size uintptr, valid *bool) C.uintptr_t {
	return C.uintptr_t(offload.Current().IsValidBinary(device, image, size, valid))
}

//export olDestroyProgram
func olDestroyProgram(program uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().DestroyProgram(program))
}

//export olGetSymbol
func olGetSymbol(program uintptr, name *byte, kind uint32, symbol *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().GetSymbol(program, name, kind, symbol))
}

//export olIterateSymbols
func olIterateSymbols(program uintptr, kind uint32, callback, userData uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().IterateSymbols(program, kind, callback, userData))
}

//export olLaunchKernel
func olLaunchKernel(queue, device, kernel, arguments, size, grid uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().LaunchKernel(queue, device, kernel, arguments, size, grid))
}

//export olCalculateOptimalOccupancy
func olCalculateOptimalOccupancy(device, kernel, sharedMemory uintptr, groupSize *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().CalculateOptimalOccupancy(device, kernel, sharedMemory, groupSize))
}

//export olMemAlloc
func olMemAlloc(device uintptr, kind uint32, size uintptr, address *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().MemAlloc(device, kind, size, address))
}

//export olMemFree
func olMemFree(address uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().MemFree(address))
}

//export olMemRegister
func olMemRegister(device, address, size uintptr, flags uint32, pinned *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().MemRegister(device, address, size, flags, pinned))
}

//export olMemUnregister
func olMemUnregister(device, address uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().MemUnregister(device, address))
}

//export olMemcpy
func olMemcpy(queue, to, toDevice, from, fromDevice, size uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().Memcpy(queue, to, toDevice, from, fromDevice, size))
}

//export olMemFill
func olMemFill(queue, to, patternSize, pattern, size uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().MemFill(queue, to, patternSize, pattern, size))
}

//export olCreateQueue
func olCreateQueue(device uintptr, queue *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().CreateQueue(device, queue))
}

//export olDestroyQueue
func olDestroyQueue(queue uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().DestroyQueue(queue))
}

//export olSyncQueue
func olSyncQueue(queue uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().SyncQueue(queue))
}

//export olCreateEvent
func olCreateEvent(queue uintptr, event *uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().CreateEvent(queue, event))
}

//export olDestroyEvent
func olDestroyEvent(event uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().DestroyEvent(event))
}

//export olSyncEvent
func olSyncEvent(event uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().SyncEvent(event))
}

//export olWaitEvents
func olWaitEvents(queue uintptr, events *uintptr, count uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().WaitEvents(queue, events, count))
}

//export olLaunchHostFunction
func olLaunchHostFunction(queue, callback, userData uintptr) C.uintptr_t {
	return C.uintptr_t(offload.Current().LaunchHostFunction(queue, callback, userData))
}
