package next

import (
	"unsafe"

	"weft/internal/sys"
)

// The layouts and constants of 64-bit ELF. debug/elf has them too, but would bring its
// dependencies into the runtime.
const (
	ptLoad    = 1
	ptDynamic = 2
	dtNull    = 0
	dtHash    = 4
	dtStrtab  = 5
	dtSymtab  = 6
	dtDebug   = 21
	dtGNUHash = 0x6ffffef5
	shnUndef  = 0
)

// object is the start of struct dl_phdr_info.
type object struct {
	bias     uintptr
	path     *byte
	segment0 *segment
	count    uint16
	adds     uint64 // objects that the process has ever loaded
}

type segment struct {
	kind                   uint32
	_                      [12]byte
	address, _, _, size, _ uintptr
}

type dynamicEntry struct{ tag, value uintptr }

type elfSymbol struct {
	name    uint32
	_       [2]byte
	section uint16
	_       [16]byte
}

func (o *object) segments() []segment { return unsafe.Slice(o.segment0, o.count) }

func (o *object) contains(address uintptr) bool {
	for _, s := range o.segments() {
		if s.kind == ptLoad && address-o.bias-s.address < s.size {
			return true
		}
	}
	return false
}

// dynamicSection holds its own address, and those of an object's symbols, their names and their index.
// Only the main program has a rendezvous with the loader.
type dynamicSection struct{ address, rendezvous, symbols, names, gnuHash, hash uintptr }

func (o *object) dynamicSection() (t dynamicSection) {
	for _, s := range o.segments() {
		if s.kind != ptDynamic {
			continue
		}
		t.address = o.bias + s.address
		for i := uint32(0); ; i++ {
			entry := element[dynamicEntry](t.address, i)
			switch entry.tag {
			case dtNull:
				return t
			case dtDebug:
				t.rendezvous = entry.value
			case dtSymtab:
				t.symbols = o.relocate(entry.value)
			case dtStrtab:
				t.names = o.relocate(entry.value)
			case dtGNUHash:
				t.gnuHash = o.relocate(entry.value)
			case dtHash:
				t.hash = o.relocate(entry.value)
			}
		}
	}
	return t
}

// relocate makes an address of the dynamic section absolute. glibc has done so already, unless
// the section is read-only, as the vDSO's is.
func (o *object) relocate(address uintptr) uintptr {
	if o.contains(address) {
		return address
	}
	return o.bias + address
}

func (t *dynamicSection) defines(name string) bool {
	switch {
	case t.gnuHash != 0:
		return t.definesByGNUHash(name)
	case t.hash != 0:
		// The System V table is rare, so it only serves to count the symbols.
		for i := range *element[uint32](t.hash, 1) {
			if t.isDefinition(i, name) {
				return true
			}
		}
	}
	return false
}

// definesByGNUHash searches a table made of a header, a Bloom filter, the first symbol of each
// bucket, and each symbol's hash, whose lowest bit marks the end of a bucket.
func (t *dynamicSection) definesByGNUHash(name string) bool {
	header := (*struct{ buckets, firstSymbol, filterWords, _ uint32 })(unsafe.Pointer(t.gnuHash))
	if header.buckets == 0 {
		return false
	}
	hash := uint32(5381)
	for i := range len(name) {
		hash = hash*33 + uint32(name[i])
	}
	buckets := t.gnuHash + unsafe.Sizeof(*header) + 8*uintptr(header.filterWords)
	hashes := buckets + 4*uintptr(header.buckets)
	for i := *element[uint32](buckets, hash%header.buckets); i != 0; i++ {
		stored := *element[uint32](hashes, i-header.firstSymbol)
		if stored|1 == hash|1 && t.isDefinition(i, name) {
			return true
		}
		if stored&1 != 0 {
			break
		}
	}
	return false
}

func (t *dynamicSection) isDefinition(index uint32, name string) bool {
	symbol := element[elfSymbol](t.symbols, index)
	return symbol.section != shnUndef && sys.String(element[byte](t.names, symbol.name)) == name
}

func element[T any](array uintptr, index uint32) *T {
	var zero T
	return (*T)(unsafe.Pointer(array + uintptr(index)*unsafe.Sizeof(zero)))
}
