//go:build !direct

package sys

import (
	"bytes"
	"runtime"
	"sync"
)

// Hosted threads are goroutines, which never fork.

// StartWorker calls work with state on a new goroutine.
func StartWorker[T any](state *T, _ uintptr, work func(*T)) bool {
	workers.Go(func() { work(state) })
	return true
}

var workers sync.WaitGroup

// AwaitWorkers returns when every worker has ended.
func AwaitWorkers() { workers.Wait() }

// NameThread names the calling thread, where it is a thread of the system's.
func NameThread(string) {}

// selves holds each goroutine's state.
var selves sync.Map

// goroutine is the start of the caller's stack trace, which has its number.
func goroutine() string {
	var trace [32]byte
	name, _, _ := bytes.Cut(trace[:runtime.Stack(trace[:], false)], []byte("["))
	return string(name)
}

// SetSelf sets the calling goroutine's state.
func SetSelf[T any](state *T) {
	if state == nil {
		selves.Delete(goroutine())
	} else {
		selves.Store(goroutine(), state)
	}
}

// Self is what SetSelf set on this goroutine, or nil. It is slow.
func Self[T any]() *T {
	found, _ := selves.Load(goroutine())
	state, _ := found.(*T)
	return state
}

// WatchProcess has no fork to watch for.
func WatchProcess() {}

// WatchThread leaves it to a test to end the threads that it made.
func WatchThread[T any](*T) {}
