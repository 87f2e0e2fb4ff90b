package offload

import (
	"math"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"weft/offload/image"
	"weft/offload/ol"
)

// A listing adds olIterateSymbols and symbol names to a provider, by watching its programs come
// and go. Every symbol handle is the provider's, and is asked for once.
type listing struct {
	provider *ol.API
	programs sync.Map // of ol.Handle to *program
	names    sync.Map // of a symbol's ol.Handle to string
}

type program struct {
	symbols []image.Symbol
	format  string // of an image that is not ELF, and so cannot be listed

	// The lock is held across the provider's olGetSymbol, and never across a user's callback.
	sync.Mutex
	handles map[symbolKey]ol.Handle // nil once the program is destroyed
}

type symbolKey struct {
	name string
	kind uint32
}

func withListing(provider *ol.API) *ol.API {
	l := &listing{provider: provider}
	api := *provider
	api.CreateProgram, api.IsValidBinary, api.DestroyProgram = l.createProgram, l.isValidBinary, l.destroyProgram
	api.GetSymbol, api.IterateSymbols = l.getSymbol, l.iterateSymbols
	describeName := ol.Describer(l.describeName)
	api.GetSymbolInfo = func(symbol ol.Handle, property uint32, size uintptr, value unsafe.Pointer) ol.Result {
		if property == ol.SymbolName {
			return describeName.Info(symbol, property, size, value)
		}
		return provider.GetSymbolInfo(symbol, property, size, value)
	}
	api.GetSymbolInfoSize = func(symbol ol.Handle, property uint32, size *uintptr) ol.Result {
		if property == ol.SymbolName {
			return describeName.Size(symbol, property, size)
		}
		return provider.GetSymbolInfoSize(symbol, property, size)
	}
	return &api
}

// readProgram checks the arguments that name an image, and reads it. A provider never sees an image that fails here.
func readProgram(device ol.Handle, data unsafe.Pointer, size uintptr) (*program, ol.Result) {
	switch {
	case device == 0:
		return nil, ol.NullHandle("device")
	case data == nil:
		return nil, ol.NullPointer("image")
	case size > math.MaxInt:
		return nil, ol.Fail(ol.InvalidSize, "the size of the image is negative")
	}
	bytes := unsafe.Slice((*byte)(data), size)
	p := &program{format: image.OtherFormat(bytes), handles: map[symbolKey]ol.Handle{}}
	if p.format == "" {
		file, err := image.Read(bytes)
		if err != nil {
			return nil, ol.Fail(ol.InvalidBinary, "%v", err)
		}
		p.symbols = file.Symbols
	}
	return p, ol.Success
}

func (l *listing) isValidBinary(device ol.Handle, data unsafe.Pointer, size uintptr, valid *bool) ol.Result {
	if valid == nil {
		return ol.NullPointer("result")
	}
	if _, result := readProgram(device, data, size); result != ol.Success {
		if result.Code() != ol.InvalidBinary {
			return result
		}
		*valid = false
		return ol.Success
	}
	return l.provider.IsValidBinary(device, data, size, valid)
}

func (l *listing) createProgram(device ol.Handle, data unsafe.Pointer, size uintptr, out *ol.Handle) ol.Result {
	if out == nil {
		return ol.NullPointer("program")
	}
	p, result := readProgram(device, data, size)
	if result != ol.Success {
		return result
	}
	if result := l.provider.CreateProgram(device, data, size, out); result != ol.Success {
		return result
	}
	l.programs.Store(*out, p)
	return ol.Success
}

func (l *listing) program(handle ol.Handle) (*program, ol.Result) {
	if handle == 0 {
		return nil, ol.NullHandle("program")
	}
	if p, ok := l.programs.Load(handle); ok {
		return p.(*program), ol.Success
	}
	return nil, noSuchProgram()
}

func noSuchProgram() ol.Result {
	return ol.Fail(ol.InvalidArgument, "the program has been destroyed, or is not from olCreateProgram")
}

func (l *listing) destroyProgram(handle ol.Handle) ol.Result {
	p, result := l.program(handle)
	if result != ol.Success {
		return result
	}
	// Forget first: once the provider has freed a handle, another thread may be given it again.
	if !l.programs.CompareAndDelete(handle, p) {
		return noSuchProgram()
	}
	p.Lock()
	for _, symbol := range p.handles {
		l.names.Delete(symbol)
	}
	p.handles = nil
	p.Unlock()
	return l.provider.DestroyProgram(handle)
}

// symbol returns the provider's handle for one symbol of a program.
func (l *listing) symbol(handle ol.Handle, p *program, key symbolKey) (ol.Handle, ol.Result) {
	p.Lock()
	defer p.Unlock()
	if p.handles == nil {
		return 0, noSuchProgram()
	}
	symbol, known := p.handles[key]
	if !known {
		if result := l.provider.GetSymbol(handle, ol.CString(key.name), key.kind, &symbol); result != ol.Success {
			return 0, result
		}
		p.handles[key] = symbol
		l.names.Store(symbol, key.name)
	}
	return symbol, ol.Success
}

func checkKind(kind uint32) ol.Result {
	if kind != ol.Kernel && kind != ol.GlobalVariable {
		return ol.Fail(ol.InvalidEnumeration, "%d is not a kind of symbol", int32(kind))
	}
	return ol.Success
}

func (l *listing) getSymbol(handle ol.Handle, name *byte, kind uint32, out *ol.Handle) ol.Result {
	p, result := l.program(handle)
	switch {
	case result != ol.Success:
		return result
	case name == nil:
		return ol.NullPointer("name")
	case out == nil:
		return ol.NullPointer("symbol")
	case checkKind(kind) != ol.Success:
		return checkKind(kind)
	}
	symbol, result := l.symbol(handle, p, symbolKey{unix.BytePtrToString(name), kind})
	if result == ol.Success {
		*out = symbol
	}
	return result
}

func (l *listing) iterateSymbols(handle ol.Handle, kind uint32, callback, userData ol.Address) ol.Result {
	p, result := l.program(handle)
	switch {
	case result != ol.Success:
		return result
	case callback == 0:
		return ol.NullPointer("callback")
	case checkKind(kind) != ol.Success:
		return checkKind(kind)
	case p.format != "":
		return ol.Fail(ol.Unsupported, "the program's image is %s; only ELF images can be listed", p.format)
	}
	for _, s := range p.symbols {
		if s.Kind != kind {
			continue
		}
		symbol, result := l.symbol(handle, p, symbolKey{s.Name, kind})
		if result != ol.Success || !ol.Visit(callback, symbol, userData) {
			return result
		}
	}
	return ol.Success
}

func (l *listing) describeName(symbol ol.Handle, _ uint32) ([]byte, ol.Result) {
	if symbol == 0 {
		return nil, ol.NullHandle("symbol")
	}
	if name, ok := l.names.Load(symbol); ok {
		return ol.Text(name.(string)), ol.Success
	}
	return nil, ol.Fail(ol.InvalidArgument, "the symbol belongs to no existing program")
}
