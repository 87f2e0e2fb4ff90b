package main

import (
	"bytes"
	"debug/elf"
	"debug/pe"
)

func readELF(image []byte) *library {
	file := must(elf.NewFile(bytes.NewReader(image)))
	text := file.Section(".go_text")
	l := &library{arm64: file.Machine == elf.EM_AARCH64, text: image[text.Offset:][:text.Size], start: text.Addr, addresses: map[string]uint64{}}
	for _, s := range must(file.Symbols()) {
		l.addresses[s.Name] = s.Value
		if elf.ST_TYPE(s.Info) == elf.STT_FUNC {
			l.functions = append(l.functions, s.Name)
		}
	}
	return l
}

func readPE(image []byte) *library {
	file := must(pe.NewFile(bytes.NewReader(image)))
	text := file.Section(".text")
	l := &library{windows: true, text: image[text.Offset:][:text.VirtualSize], start: uint64(text.VirtualAddress), addresses: map[string]uint64{}}
	for _, s := range file.Symbols {
		if s.SectionNumber <= 0 {
			continue
		}
		section := file.Sections[s.SectionNumber-1]
		l.addresses[s.Name] = uint64(section.VirtualAddress + s.Value)
		if section == text {
			l.functions = append(l.functions, s.Name)
		}
	}
	return l
}
