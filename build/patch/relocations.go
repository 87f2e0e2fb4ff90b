package main

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"slices"
)

// dropTypeRelocations spares the loader the pointers within Go's type descriptors. They are most of an ELF library's
// relocations, and cost each process 400 KiB. Only the Go runtime follows them, and directcheck keeps that out of reach.
func (l *library) dropTypeRelocations(image []byte) {
	file := must(elf.NewFile(bytes.NewReader(image)))
	start, end := l.address("type:*"), l.address("go:funcdescrel")

	section, size := file.Section(".rela.dyn"), uint64(binary.Size(elf.Rela64{}))
	table, all := image[section.Offset:][:section.Size], make([]elf.Rela64, section.Size/size)
	must(binary.Decode(table, le, all))
	kept := slices.DeleteFunc(all, func(r elf.Rela64) bool {
		return r.Off >= start && r.Off < end && elf.R_SYM64(r.Info) == 0
	})
	clear(table) // what is left over does nothing
	must(binary.Encode(table, le, kept))

	// All that were dropped were relative ones, which come first and are counted.
	dropped, dynamic := uint64(len(all)-len(kept)), file.Section(".dynamic")
	for entry := range slices.Chunk(image[dynamic.Offset:][:dynamic.Size], binary.Size(elf.Dyn64{})) {
		switch value := le.Uint64(entry[8:]); elf.DynTag(le.Uint64(entry)) {
		case elf.DT_RELASZ:
			le.PutUint64(entry[8:], value-dropped*size)
		case elf.DT_RELACOUNT:
			le.PutUint64(entry[8:], value-dropped)
		}
	}
}
