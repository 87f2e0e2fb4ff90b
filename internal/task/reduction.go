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

// Combine folds every copy that was used into its item, for items whose steps are left to the runtime.
func (r *Reductions) Combine() {
	for i := range r.Items {
		item := &r.Items[i]
		for member := range r.Members {
			if private := r.Block(member) + item.Offset; *item.used(private) {
				sys.Call(item.Combine, item.Shared, private, 0, 0)
				if item.Fini != 0 {
					sys.Call(item.Fini, private, 0, 0, 0)
				}
			}
		}
	}
}

// used is the byte behind a copy, which says whether it has been initialised. Most members of a large team may
// never touch theirs.
func (item *Item) used(private uintptr) *bool { return sys.At[bool](private + item.Size) }

// Forget marks all copies of an item as unused.
func (r *Reductions) Forget(item *Item) {
	for member := range r.Members {
		*item.used(r.Block(member) + item.Offset) = false
	}
}

// Use initialises a copy, the first time.
func (item *Item) Use(private uintptr) {
	if used := item.used(private); !*used {
		*used = true
		if item.Init != 0 {
			sys.Call(item.Init, private, item.Original, 0, 0)
		} else {
			clear(sys.SliceAt[byte](private, int(item.Size)))
		}
	}
}

// Reducing reports whether a new task could take part in a task reduction.
func (w *Worker) Reducing() bool {
	g := w.Group()
	for g != nil && g.Reductions == nil {
		g = g.outer
	}
	return g != nil
}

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
