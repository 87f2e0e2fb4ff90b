//go:build direct

package ompt

/*
extern void weft_tool_lookup(void), weft_tool_lookup_for_devices(void), weft_tool_finalize(void);
extern char weft_flush_is_traced;
*/
import "C"

import (
	"runtime"
	"strings"

	"weft/internal/device"
	"weft/internal/event"
	"weft/internal/next"
	"weft/internal/profile"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/text"
	"weft/internal/version"
)

const (
	startRoutine   = "ompt_start_tool"
	openMPVersion  = 202111
	runtimeVersion = "Weft " + version.Number + "\x00"
)

// Start attaches the first tool that offers itself. It runs once, before any other thread may enter the runtime.
//
//weft:export weft_start_tool
func Start() {
	log := openLog(settings.Global.ToolVerboseInit)
	switch client := sys.At[event.Client](find(log)); {
	case client == nil:
		log.print("no tool is attached")
	case client.Attach(uintptr(C.weft_tool_lookup), device.Count()):
		log.print("the tool is attached")
		C.weft_flush_is_traced, event.ThreadSanitizer = 1, threadSanitizer()
		// Registered last, so it runs before the destructors of the tool's own static objects.
		sys.AtExit(uintptr(C.weft_tool_finalize))
	default:
		log.print("the tool's initializer has declined, so no tool is attached")
	}
	log.close()
}

// Finalize is ompt_finalize_tool, and runs at exit.
//
//weft:export weft_tool_finalize
func Finalize() { device.FinalizeTool() }

func find(log log) uintptr {
	if client := profile.StartTool(); client != 0 {
		log.print("weft profile is the tool")
		return client
	}
	if !settings.Global.Tool {
		log.print("OMP_TOOL is disabled")
		return 0
	}
	if client := ask(log, "the process", next.First(startRoutine)); client != 0 {
		return client
	}
	for rest := settings.Global.ToolLibraries; rest != ""; {
		var path string
		if path, rest, _ = strings.Cut(rest, listSeparator); path == "" {
			continue
		}
		if client := askLibrary(log, path); client != 0 {
			return client
		}
	}
	if sanitizer := threadSanitizer(); sanitizer.Present() { // it learns of our synchronisation only through Archer
		return askLibrary(log, "libarcher.so")
	}
	return 0
}

func threadSanitizer() event.Sanitizer {
	return event.Sanitizer{Releasing: next.First("__tsan_release"), Acquiring: next.First("__tsan_acquire")}
}

func ask(log log, place string, routine uintptr) uintptr {
	if routine == 0 {
		log.print(place, " has no ", startRoutine)
		return 0
	}
	client := sys.Call(routine, openMPVersion, sys.CString(runtimeVersion), 0, 0)
	if client == 0 {
		log.print(place, " has an ", startRoutine, ", which declines")
	} else {
		log.print(place, " offers a tool")
	}
	return client
}

// askLibrary leaves the library loaded only if it offers a tool.
func askLibrary(log log, path string) uintptr {
	var terminated text.Buffer
	terminated.Add(path, "\x00")
	library, cause := load(terminated.String())
	runtime.KeepAlive(&terminated)
	terminated.Free()
	if library == 0 {
		log.print(path, " cannot be loaded: ", cause)
		return 0
	}
	client := ask(log, path, symbol(library, startRoutine+"\x00"))
	if client == 0 {
		unload(library)
	}
	return client
}

var later = next.Symbol{Name: startRoutine}

// StartLater is Weft's own ompt_start_tool. That there is one makes the linker export a program's.
// It passes the call on to a tool that was linked after Weft.
//
//weft:export ompt_start_tool
func StartLater(openMP, runtime uintptr) uintptr {
	if routine := later.Address(); routine != 0 {
		return sys.Call(routine, openMP, runtime, 0, 0)
	}
	return 0
}

// Connect gives libomptarget the tool's callbacks for devices.
//
//weft:export ompt_libomp_connect
func Connect(_ *team.Thread, client *event.Client) {
	if client != nil && event.Attached() {
		client.Connect(uintptr(C.weft_tool_lookup_for_devices))
	}
}
