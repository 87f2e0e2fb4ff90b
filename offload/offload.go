// Package offload implements libweftoffload: LLVM 22's ol* API, with olIterateSymbols and symbol
// names added. The additions are one layer over a provider, which is LLVM's liboffload if that
// is loaded after this library, and the host device otherwise.
package offload

import (
	"sync"
	"sync/atomic"

	"weft/offload/host"
	"weft/offload/ol"
)

var (
	stopped = ol.Failing(ol.Uninitialized, "%s was called before olInit or after the last olShutDown")
	running atomic.Pointer[ol.API]

	// lifetime orders Init and ShutDown, and guards users.
	lifetime sync.Mutex
	users    int
)

// Current returns the routines that serve a call made now.
func Current() *ol.API {
	if api := running.Load(); api != nil {
		return api
	}
	return stopped
}

// Init counts one more user. The first chooses the provider, and starts it.
func Init() ol.Result {
	lifetime.Lock()
	defer lifetime.Unlock()
	if users == 0 {
		provider := nextLibrary()
		if provider == nil {
			provider = host.New()
		}
		if result := provider.Init(); result != ol.Success {
			return result
		}
		running.Store(withListing(provider))
	}
	users++
	return ol.Success
}

// ShutDown counts one user less. The last shuts the provider down.
func ShutDown() ol.Result {
	lifetime.Lock()
	defer lifetime.Unlock()
	if users == 0 {
		return stopped.ShutDown()
	}
	if users--; users > 0 {
		return ol.Success
	}
	return running.Swap(nil).ShutDown()
}
