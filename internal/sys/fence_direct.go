//go:build direct

package sys

/*
extern void __kmpc_impl_threadfence(void), __kmpc_impl_threadfence_system(void);
*/
import "C"

// Fence orders the thread's earlier loads and stores before its later ones.
func Fence(scope Scope) {
	fence := C.__kmpc_impl_threadfence
	if scope == System {
		fence = C.__kmpc_impl_threadfence_system
	}
	Call(uintptr(fence), 0, 0, 0, 0)
}
