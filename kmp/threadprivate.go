package kmp

import (
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/threadprivate"
)

// Threadprivate is the thread's copy of a variable.
//
//weft:export __kmpc_threadprivate
func Threadprivate(t *team.Thread, _ uintptr, _ int32, original, size uintptr) uintptr {
	if address := t.Copies.Find(original, size); address != 0 {
		return address
	}
	return t.Copies.Make(original, size, t.OwnsOriginals())
}

// ThreadprivateCached is __kmpc_threadprivate_cached for a copy that is not among the recent ones. The compiler's
// word stays null, which tells code that looks in it to make the call.
//
//weft:export weft_threadprivate_cached
func ThreadprivateCached(t *team.Thread, location uintptr, thread int32, original, size, site uintptr) uintptr {
	address := Threadprivate(t, location, thread, original, size)
	if t.RecentCopies == nil {
		t.RecentCopies = sys.New[threadprivate.Recent]()
	}
	t.RecentCopies.Note(site, original, address)
	return address
}

// ThreadprivateRegister gives a variable its C++ constructor, copy constructor and destructor.
//
//weft:export __kmpc_threadprivate_register
func ThreadprivateRegister(location, original, construct, copyConstruct, destroy uintptr) {
	ThreadprivateRegisterVec(location, original, construct, copyConstruct, destroy, 1)
}

// ThreadprivateRegisterVec does so for an array.
//
//weft:export __kmpc_threadprivate_register_vec
func ThreadprivateRegisterVec(_, original, construct, copyConstruct, destroy, length uintptr) {
	threadprivate.Register(original, threadprivate.Class{Construct: construct, Copy: copyConstruct, Destroy: destroy, Length: length})
}
