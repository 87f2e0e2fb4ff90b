//go:build gohost

// A Go program that hosts OpenMP code.
package main

// void call_back_from_team(int threads);
import "C"

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

var callbacks atomic.Int64

//export member
func member() {
	if callbacks.Add(1)%50 == 0 {
		runtime.GC()
	}
}

func main() {
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for range 50 {
				C.call_back_from_team(3)
			}
		})
	}
	callers.Wait()
	fmt.Println(callbacks.Load(), "callbacks")
}
