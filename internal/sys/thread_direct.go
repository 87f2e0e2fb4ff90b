//go:build direct

package sys

// extern void weft_worker(void), weft_set_self(void), weft_get_self(void);
import "C"

// StartWorker starts a thread that calls the export weft_worker with state, and reports whether it could.
// Hosted code calls the last argument instead.
func StartWorker[T any](state *T, stackSize uintptr, _ func(*T)) bool {
	return startThread(uintptr(C.weft_worker), Address(state), stackSize)
}

// SetSelf sets the state that entry points receive on this thread.
func SetSelf[T any](state *T) { Call(uintptr(C.weft_set_self), Address(state), 0, 0, 0) }

// Self is what SetSelf set on this thread, or nil. It is safe in a signal handler.
func Self[T any]() *T { return At[T](Call(uintptr(C.weft_get_self), 0, 0, 0, 0)) }
