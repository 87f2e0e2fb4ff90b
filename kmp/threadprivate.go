package kmp

import (
	"weft/internal/team"
	"weft/internal/threadprivate"
)

// Threadprivate is the thread's copy of a variable. The cached form's last argument stays null, which tells compiled
// code that looks in it to make the call.
//
//weft:export __kmpc_threadprivate __kmpc_threadprivate_cached
func Threadprivate(t *team.Thread, _ uintptr, _ int32, original, size uintptr) uintptr {
	if address := t.Copies.Find(original, size); address != 0 {
		return address
	}
	return t.Copies.Make(original, size, t.OwnsOriginals())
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
