//go:build !direct

package sys

// Hosted threads are goroutines, which are handed their state and never fork.

// StartWorker calls work with state on a new goroutine.
func StartWorker[T any](state *T, _ uintptr, work func(*T)) bool {
	go work(state)
	return true
}

// NameThread names the calling thread, where it is a thread of the system's.
func NameThread(string) {}

// SetSelf sets the state that entry points receive, where there are entry points.
func SetSelf[T any](*T) {}

// Self is nil, as on a thread that has not used the runtime.
func Self[T any]() *T { return nil }

// WatchProcess has no fork to watch for.
func WatchProcess() {}

// WatchThread leaves it to a test to end the threads that it made.
func WatchThread[T any](*T) {}
