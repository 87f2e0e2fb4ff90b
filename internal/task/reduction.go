package task

import (
	"unsafe"

	"weft/internal/sys"
)

// Reductions is the list items of a group's task reductions, and one block of private copies for each member.
type Reductions struct {
	Items          []Item
	Copies, Stride uintptr // where member 0's block starts, and the distance to the next
	Members        int
}

// An Item is one list item.
type Item struct {
	Shared       uintptr // the address by which tasks name it
	Offset, Size uintptr // of its copy, within a block

	// For clang, which leaves these steps to the runtime.
	Original, Init, Combine, Fini uintptr
}

// NewReductions makes a list of n items, with blocks that are not zeroed. sys.Free releases it all.
func NewReductions(n, members int, stride, alignment uintptr) *Reductions {
	items := uintptr(n) * unsafe.Sizeof(Item{})
	r := sys.NewWithTail[Reductions](items + alignment + uintptr(members)*stride)
	end := sys.Address(r) + unsafe.Sizeof(*r)
	r.Items, r.Copies, r.Stride, r.Members = sys.SliceAt[Item](end, n), sys.AlignUp(end+items, alignment), stride, members
	clear(r.Items)
	return r
}

// Block is where a member's copies start.
func (r *Reductions) Block(member int) uintptr { return r.Copies + uintptr(member)*r.Stride }

// FindReduction looks for an item in the group and those around it, by its shared address or by that of any copy,
// and returns it with the address of this member's copy.
func (w *Worker) FindReduction(g *Group, address uintptr) (*Item, uintptr) {
	for ; g != nil; g = g.outer {
		r := g.Reductions
		if r == nil {
			continue
		}
		offset, private := address-r.Copies, address-r.Copies < uintptr(r.Members)*r.Stride
		if private {
			offset %= r.Stride
		}
		for i := range r.Items {
			switch item := &r.Items[i]; {
			case item.Shared == address:
				return item, r.Block(w.num) + item.Offset
			case private && offset-item.Offset < item.Size:
				return item, r.Block(w.num) + offset
			}
		}
	}
	sys.Fatal("an in_reduction clause names a variable that no enclosing construct reduces")
	return nil, 0
}
