package host

import (
	"debug/elf"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"

	"weft/offload/image"
	"weft/offload/ol"
)

type program struct {
	library uintptr
	symbols map[string]image.Symbol
	issued  []ol.Handle
}

type symbol struct {
	image.Symbol
	address ol.Address
}

var hostMachine = map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}[runtime.GOARCH]

// readLibrary reads an image, which must be a shared library for this processor.
func readLibrary(data []byte) (*image.Image, error) {
	file, err := image.Read(data)
	switch {
	case err != nil:
		return nil, err
	case file.Machine == elf.EM_AMDGPU || file.Machine == elf.EM_CUDA:
		return nil, fmt.Errorf("the image is for %v, and only the host device is present because LLVM's liboffload is not loaded; "+
			"link with -lweftoffload -Wl,--no-as-needed -lLLVMOffload", file.Machine)
	case file.Machine != hostMachine || file.Class != elf.ELFCLASS64 || file.Data != elf.ELFDATA2LSB:
		return nil, fmt.Errorf("the image is for %v (%v, %v), but the host is %v", file.Machine, file.Class, file.Data, hostMachine)
	case file.Type != elf.ET_DYN:
		return nil, fmt.Errorf("the image is %v, not a shared library; link it with -shared", file.Type)
	}
	return file, nil
}

func (d *device) isValidBinary(device ol.Handle, data unsafe.Pointer, size uintptr, valid *bool) ol.Result {
	if result := d.devices.check(device); result != ol.Success {
		return result
	}
	_, err := readLibrary(unsafe.Slice((*byte)(data), size))
	*valid = err == nil
	return ol.Success
}

func (d *device) createProgram(device ol.Handle, data unsafe.Pointer, size uintptr, out *ol.Handle) ol.Result {
	if result := d.devices.check(device); result != ol.Success {
		return result
	}
	bytes := unsafe.Slice((*byte)(data), size)
	file, err := readLibrary(bytes)
	if err != nil {
		return ol.Fail(ol.InvalidBinary, "%v", err)
	}
	library, result := load(bytes)
	if result != ol.Success {
		return result
	}
	p := &program{library: library, symbols: make(map[string]image.Symbol, len(file.Symbols))}
	for _, s := range file.Symbols {
		p.symbols[s.Name] = s
	}
	*out = d.programs.add(p)
	return ol.Success
}

var librariesLoaded atomic.Uint64

// load opens a copy of the image through a file in memory, which needs no writable or executable directory.
func load(data []byte) (uintptr, ol.Result) {
	// Not /proc/self: a debugger opens the path too, and would read a descriptor of its own.
	process, err := os.Readlink("/proc/self")
	if err != nil {
		return 0, ol.Fail(ol.HostIO, "cannot load the image: %v", err)
	}
	descriptor, err := unix.MemfdCreate("weft-program", unix.MFD_CLOEXEC)
	if err != nil {
		return 0, ol.Fail(ol.HostIO, "cannot make a file for the image: %v", err)
	}
	file := os.NewFile(uintptr(descriptor), "image")
	defer file.Close()
	if _, err := file.Write(data); err != nil {
		return 0, ol.Fail(ol.HostIO, "cannot copy the image: %v", err)
	}
	// The loader returns the old library for a path that it has seen, and descriptors are reused.
	// So each load spells its serial number in steps that lead nowhere.
	serial := strings.NewReplacer("0", "/", "1", "./").Replace(fmt.Sprintf("%b", librariesLoaded.Add(1)))
	path := fmt.Sprintf("/proc/%s/fd/%s%d", process, serial, descriptor)
	runtime.LockOSThread() // the loader's error message is the thread's
	defer runtime.UnlockOSThread()
	library, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return 0, ol.Fail(ol.InvalidBinary, "the loader refuses the image: %s", strings.TrimPrefix(err.Error(), path+": "))
	}
	return library, ol.Success
}

func (d *device) destroyProgram(handle ol.Handle) ol.Result {
	p, result := d.programs.take(handle)
	if result != ol.Success {
		return result
	}
	for _, symbol := range p.issued {
		d.symbols.remove(symbol)
	}
	if err := purego.Dlclose(p.library); err != nil {
		return ol.Fail(ol.HostIO, "cannot unload the program: %v", err)
	}
	return ol.Success
}

var kindNames = [...]string{ol.Kernel: "kernel", ol.GlobalVariable: "global variable"}

func (d *device) getSymbol(handle ol.Handle, cName *byte, kind uint32, out *ol.Handle) ol.Result {
	p, result := d.programs.get(handle)
	if result != ol.Success {
		return result
	}
	// The image decides, since dlsym would also find what its dependencies define.
	name := unix.BytePtrToString(cName)
	s, ok := p.symbols[name]
	if !ok {
		return ol.Fail(ol.NotFound, "the program exports no %s named %q", kindNames[kind], name)
	} else if s.Kind != kind {
		return ol.Fail(ol.NotFound, "%q is a %s, not a %s", name, kindNames[s.Kind], kindNames[kind])
	}
	address, err := purego.Dlsym(p.library, name)
	if err != nil {
		return ol.Fail(ol.NotFound, "the loader cannot find %q", name)
	}
	*out = d.symbols.add(symbol{s, address})
	p.issued = append(p.issued, *out)
	return ol.Success
}

func (s symbol) requireKind(kind uint32) ol.Result {
	if s.Kind != kind {
		return ol.Fail(ol.WrongSymbolKind, "%q is a %s, not a %s", s.Name, kindNames[s.Kind], kindNames[kind])
	}
	return ol.Success
}

func (d *device) describeSymbol(handle ol.Handle, property uint32) ([]byte, ol.Result) {
	s, result := d.symbols.get(handle)
	if result == ol.Success && (property == ol.SymbolAddress || property == ol.SymbolSize) {
		result = s.requireKind(ol.GlobalVariable)
	}
	if result != ol.Success {
		return nil, result
	}
	return pick("symbol", property, ol.Value(s.Kind), ol.Value(s.address), ol.Value(s.Size))
}
