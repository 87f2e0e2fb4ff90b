// Package ol states the types of LLVM 22's ol* API in Go. include/weft_offload.h documents them.
package ol

import (
	"reflect"
	"unsafe"
)

// Handle is a platform, device, program, symbol, queue or event.
type Handle = uintptr

// Address points to memory that may be a device's, or that only the caller interprets.
type Address = uintptr

// InfoQuery is the shape of each olGet*Info routine, and SizeQuery that of its olGet*InfoSize.
type (
	InfoQuery func(subject Handle, property uint32, size uintptr, value unsafe.Pointer) Result
	SizeQuery func(subject Handle, property uint32, size *uintptr) Result
)

// API is one implementation of the routines. Each field is named as its routine, less "ol".
type API struct {
	Init, ShutDown func() Result
	IterateDevices func(callback, userData Address) Result

	GetPlatformInfo, GetDeviceInfo, GetSymbolInfo             InfoQuery
	GetMemInfo, GetQueueInfo, GetEventInfo                    InfoQuery
	GetPlatformInfoSize, GetDeviceInfoSize, GetSymbolInfoSize SizeQuery
	GetMemInfoSize, GetQueueInfoSize, GetEventInfoSize        SizeQuery

	CreateProgram  func(device Handle, image unsafe.Pointer, size uintptr, program *Handle) Result
	IsValidBinary  func(device Handle, image unsafe.Pointer, size uintptr, valid *bool) Result
	DestroyProgram func(program Handle) Result
	GetSymbol      func(program Handle, name *byte, kind uint32, symbol *Handle) Result
	IterateSymbols func(program Handle, kind uint32, callback, userData Address) Result

	LaunchKernel              func(queue, device, kernel Handle, arguments Address, size uintptr, grid Address) Result
	CalculateOptimalOccupancy func(device, kernel Handle, sharedMemory uintptr, groupSize *uintptr) Result

	MemAlloc      func(device Handle, kind uint32, size uintptr, address *Address) Result
	MemFree       func(address Address) Result
	MemRegister   func(device Handle, address Address, size uintptr, flags uint32, pinned *Address) Result
	MemUnregister func(device Handle, address Address) Result
	Memcpy        func(queue Handle, to Address, toDevice Handle, from Address, fromDevice Handle, size uintptr) Result
	MemFill       func(queue Handle, to Address, patternSize uintptr, pattern Address, size uintptr) Result

	CreateQueue             func(device Handle, queue *Handle) Result
	CreateEvent             func(queue Handle, event *Handle) Result
	DestroyQueue, SyncQueue func(queue Handle) Result
	DestroyEvent, SyncEvent func(event Handle) Result
	WaitEvents              func(queue Handle, events *Handle, count uintptr) Result
	LaunchHostFunction      func(queue Handle, callback, userData Address) Result
}

// Routines yields the C name of each routine, and a pointer to its field.
func (api *API) Routines(yield func(name string, field any) bool) {
	for field, value := range reflect.ValueOf(api).Elem().Fields() {
		if !yield("ol"+field.Name, value.Addr().Interface()) {
			return
		}
	}
}

// Failing returns an API whose every routine fails. The format takes the routine's name.
func Failing(code Code, format string) *API {
	api := new(API)
	for name, field := range api.Routines {
		routine := reflect.ValueOf(field).Elem()
		routine.Set(reflect.MakeFunc(routine.Type(), func([]reflect.Value) []reflect.Value {
			return []reflect.Value{reflect.ValueOf(Fail(code, format, name))}
		}))
	}
	return api
}

// Kinds of symbol.
const (
	Kernel uint32 = iota
	GlobalVariable
)

// Properties of a symbol.
const (
	SymbolKind uint32 = iota
	SymbolAddress
	SymbolSize
	SymbolName
)

// DeviceName is the property of a device that holds its name.
const DeviceName uint32 = 2
