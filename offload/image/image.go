// Package image reads the kernels and global variables of a device image.
package image

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"weft/offload/ol"
)

// Symbol is a kernel or a global variable that an image offers.
type Symbol struct {
	Name string
	Kind uint32
	Size uint64
}

// Image is what Read keeps of an ELF file. It does not refer to the file's bytes.
type Image struct {
	elf.FileHeader
	Symbols []Symbol // in the order of the symbol table, each name once
}

// Read checks that data is a whole ELF file, and lists its symbols.
func Read(data []byte) (image *Image, err error) {
	// debug/elf does not promise to survive malformed input.
	defer func() {
		if cause := recover(); cause != nil {
			image, err = nil, fmt.Errorf("the image is malformed: %v", cause)
		}
	}()
	if !bytes.HasPrefix(data, []byte(elf.ELFMAG)) {
		return nil, fmt.Errorf("the image is not an ELF file: its %d bytes begin with %q", len(data), data[:min(len(data), 4)])
	}
	file, err := elf.NewFile(bytes.NewReader(withStandardVersion(data)))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("the image is truncated: its headers do not fit in its %d bytes", len(data))
	} else if err != nil {
		return nil, fmt.Errorf("the image is malformed: %w", err)
	}
	if err := checkExtents(file, uint64(len(data))); err != nil {
		return nil, err
	}
	// The dynamic table is what a loader consults. NVIDIA's images have only the other.
	table, err := file.DynamicSymbols()
	if len(table) == 0 && (err == nil || errors.Is(err, elf.ErrNoSymbols)) {
		table, err = file.Symbols()
	}
	if err != nil {
		return nil, fmt.Errorf("the image's symbol table is unreadable: %w", err)
	}
	return &Image{file.FileHeader, classify(file.Machine, table)}, nil
}

// withStandardVersion mends the header of an NVIDIA image, which has the version of CUDA where debug/elf insists on that of ELF.
func withStandardVersion(data []byte) []byte {
	var header elf.Header64
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil || elf.Machine(header.Machine) != elf.EM_CUDA {
		return data
	}
	data = bytes.Clone(data)
	binary.LittleEndian.PutUint32(data[unsafe.Offsetof(header.Version):], uint32(elf.EV_CURRENT))
	return data
}

// checkExtents refuses a file that a loader would map past its end, to fault at the first touch.
func checkExtents(file *elf.File, size uint64) error {
	for i, segment := range file.Progs {
		if segment.Filesz > 0 && (segment.Off > size || segment.Filesz > size-segment.Off) {
			return fmt.Errorf("the image is truncated: segment %d does not fit in its %d bytes", i, size)
		}
		if segment.Type == elf.PT_LOAD && segment.Filesz > segment.Memsz {
			return fmt.Errorf("the image is malformed: segment %d is larger in the file than in memory", i)
		}
		holds := func(load *elf.Prog) bool { return load.Type == elf.PT_LOAD && segment.Vaddr-load.Vaddr < load.Filesz }
		if segment.Type == elf.PT_DYNAMIC && !slices.ContainsFunc(file.Progs, holds) {
			return errors.New("the image is malformed: its dynamic section is in no loaded segment")
		}
	}
	for _, section := range file.Sections {
		// Processor-specific sections, such as NVIDIA's shared memory, may have a size and no bytes.
		inFile := section.Type != elf.SHT_NOBITS && section.Type != elf.SHT_NULL && section.Type < elf.SHT_LOPROC
		if inFile && (section.Offset > size || section.FileSize > size-section.Offset) {
			return fmt.Errorf("the image is truncated: section %q does not fit in its %d bytes", section.Name, size)
		}
	}
	return nil
}

// NVIDIA's extensions of the symbol table.
const (
	cudaEntry     = 0x10 // in st_other: the function is a kernel
	cudaSpaceMask = 0xe0 // in st_other: the address space of a variable
	cudaShared    = 0x40
	cudaObject    = elf.STT_LOPROC // the type of a variable in a relocatable image
)

// descriptorSuffix makes the name of an AMDGPU kernel's descriptor from the kernel's.
const descriptorSuffix = ".kd"

// classify picks out the kernels and global variables, by the rules of the machine.
func classify(machine elf.Machine, table []elf.Symbol) []Symbol {
	types := map[string]elf.SymType{}
	table = slices.DeleteFunc(table, func(s elf.Symbol) bool {
		if _, seen := types[s.Name]; seen || !offered(machine, &s) {
			return true
		}
		types[s.Name] = elf.ST_TYPE(s.Info)
		return false
	})
	symbols := make([]Symbol, 0, len(table))
	for _, s := range table {
		kernel, variable := types[s.Name] == elf.STT_FUNC, types[s.Name] == elf.STT_OBJECT
		switch machine {
		case elf.EM_AMDGPU:
			kernel = kernel && types[s.Name+descriptorSuffix] == elf.STT_OBJECT
			function, isDescriptor := strings.CutSuffix(s.Name, descriptorSuffix)
			variable = variable && (!isDescriptor || types[function] != elf.STT_FUNC)
		case elf.EM_CUDA:
			kernel = kernel && s.Other&cudaEntry != 0
			variable = (variable || types[s.Name] == cudaObject) && s.Other&cudaSpaceMask != cudaShared
		default:
			kernel = kernel || types[s.Name] == elf.STT_GNU_IFUNC
		}
		if kernel {
			symbols = append(symbols, Symbol{s.Name, ol.Kernel, s.Size})
		} else if variable {
			symbols = append(symbols, Symbol{s.Name, ol.GlobalVariable, s.Size})
		}
	}
	return symbols
}

// offered reports whether a lookup by name from outside the image finds the symbol.
func offered(machine elf.Machine, s *elf.Symbol) bool {
	visibility := elf.ST_VISIBILITY(s.Other)
	switch {
	case s.Name == "" || s.Section == elf.SHN_UNDEF:
		return false
	case s.Section == elf.SHN_ABS: // such as the name of a symbol version
		return false
	case s.HasVersion && s.VersionIndex.IsHidden():
		return false
	case machine == elf.EM_CUDA && s.Other&cudaEntry != 0: // even a static kernel
		return true
	}
	return elf.ST_BIND(s.Info) != elf.STB_LOCAL && (visibility == elf.STV_DEFAULT || visibility == elf.STV_PROTECTED)
}

// OtherFormat names the format of an image that is not ELF but that a GPU backend may accept.
// It returns "" for anything else.
func OtherFormat(data []byte) string {
	switch string(data[:min(len(data), 4)]) {
	case elf.ELFMAG:
		return ""
	case "BC\xc0\xde", "\xde\xc0\x17\x0b":
		return "LLVM bitcode"
	case "\x03\x02\x23\x07":
		return "SPIR-V"
	case "\x10\xff\x10\xad":
		return "LLVM offload binary"
	case "\x50\xed\x55\xba":
		return "CUDA fat binary"
	}
	if bytes.Contains(data, []byte(".target sm_")) {
		return "PTX"
	}
	return ""
}
