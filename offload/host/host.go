// Package host is the provider that libweftoffload uses without LLVM's liboffload: one platform with
// one device, which runs shared libraries on the calling thread.
//
// It relies on the listing layer above it, which checks the arguments of the routines that
// create programs and find symbols, and asks for each symbol once.
package host

import (
	"cmp"
	"sync"
	"sync/atomic"

	"weft/offload/ol"
)

// Handles are serial numbers that are never reused, so a stale or mistaken one is an error and not a crash.
const (
	platformHandle ol.Handle = (iota + 1) * handleStep
	deviceHandle
	handleStep = 16 // clients may assume the alignment of a pointer
)

var handlesIssued atomic.Uintptr

// A table holds the objects of one kind.
type table[T any] struct {
	noun    string
	invalid ol.Code
	objects sync.Map
}

func (t *table[T]) add(object T) ol.Handle {
	handle := deviceHandle + handlesIssued.Add(1)*handleStep
	t.objects.Store(handle, object)
	return handle
}

func (t *table[T]) get(handle ol.Handle) (T, ol.Result) { return t.find(handle, t.objects.Load) }

func (t *table[T]) take(handle ol.Handle) (T, ol.Result) {
	return t.find(handle, t.objects.LoadAndDelete)
}

func (t *table[T]) find(handle ol.Handle, load func(any) (any, bool)) (object T, result ol.Result) {
	if handle == 0 {
		return object, ol.NullHandle(t.noun)
	}
	if found, ok := load(handle); ok {
		return found.(T), ol.Success
	}
	return object, ol.Fail(t.invalid, "the handle is not that of an existing %s", t.noun)
}

func (t *table[T]) check(handle ol.Handle) ol.Result {
	_, result := t.get(handle)
	return result
}

func (t *table[T]) remove(handle ol.Handle) ol.Result {
	_, result := t.take(handle)
	return result
}

// device is everything that lives from olInit to the last olShutDown.
type device struct {
	platforms, devices table[struct{}]
	programs           table[*program]
	symbols            table[symbol]
	queues             table[struct{}]
	events             table[ol.Handle] // the queue of each
	memory             memory
}

// New returns the routines of a fresh host device.
func New() *ol.API {
	d := &device{
		platforms: table[struct{}]{noun: "platform", invalid: ol.InvalidPlatform},
		devices:   table[struct{}]{noun: "device", invalid: ol.InvalidDevice},
		programs:  table[*program]{noun: "program", invalid: ol.InvalidArgument},
		symbols:   table[symbol]{noun: "symbol", invalid: ol.InvalidArgument},
		queues:    table[struct{}]{noun: "queue", invalid: ol.InvalidQueue},
		events:    table[ol.Handle]{noun: "event", invalid: ol.InvalidEvent},
		memory:    memory{blocks: map[cell]block{}, registered: map[ol.Address]int{}},
	}
	queries := func(describe ol.Describer) (ol.InfoQuery, ol.SizeQuery) { return describe.Info, describe.Size }
	api := &ol.API{
		Init: d.start, ShutDown: d.shutDown, IterateDevices: iterateDevices,
		CreateProgram: d.createProgram, IsValidBinary: d.isValidBinary, DestroyProgram: d.destroyProgram,
		GetSymbol: d.getSymbol, LaunchKernel: d.launchKernel, CalculateOptimalOccupancy: d.optimalOccupancy,
		MemAlloc: d.allocate, MemFree: d.memory.free, MemRegister: d.register, MemUnregister: d.unregister,
		Memcpy: d.copy, MemFill: d.fill,
		CreateQueue: d.createQueue, DestroyQueue: d.queues.remove, SyncQueue: d.queues.check,
		CreateEvent: d.createEvent, DestroyEvent: d.events.remove, SyncEvent: d.events.check,
		WaitEvents: d.waitEvents, LaunchHostFunction: d.launchHostFunction,
	}
	api.GetPlatformInfo, api.GetPlatformInfoSize = queries(d.describePlatform)
	api.GetDeviceInfo, api.GetDeviceInfoSize = queries(d.describeDevice)
	api.GetSymbolInfo, api.GetSymbolInfoSize = queries(d.describeSymbol)
	api.GetMemInfo, api.GetMemInfoSize = queries(d.memory.describe)
	api.GetQueueInfo, api.GetQueueInfoSize = queries(d.describeQueue)
	api.GetEventInfo, api.GetEventInfoSize = queries(d.describeEvent)
	return api
}

func (d *device) start() ol.Result {
	d.platforms.objects.Store(platformHandle, struct{}{})
	d.devices.objects.Store(deviceHandle, struct{}{})
	return ol.Success
}

func (d *device) shutDown() (result ol.Result) {
	for handle := range d.programs.objects.Range {
		result = cmp.Or(result, d.destroyProgram(handle.(ol.Handle)))
	}
	d.memory.freeAll()
	return result
}

func iterateDevices(callback, userData ol.Address) ol.Result {
	if callback == 0 {
		return ol.NullPointer("callback")
	}
	ol.Visit(callback, deviceHandle, userData)
	return ol.Success
}

// required fails if a pointer parameter is null.
func required[T comparable](pointer T, parameter string) ol.Result {
	if pointer == *new(T) {
		return ol.NullPointer(parameter)
	}
	return ol.Success
}
