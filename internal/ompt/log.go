//go:build direct

package ompt

/*
#cgo CFLAGS: -fno-builtin-fputs
#include <stdio.h>
*/
import "C"

import (
	"runtime"

	"weft/internal/sys"
	"weft/internal/text"
)

// A log is where OMP_TOOL_VERBOSE_INIT sends the story of the search.
type log struct {
	destination string
	file        uintptr
}

// openLog takes the setting, which a zero byte follows.
func openLog(destination string) log {
	if destination == "" || destination == "stdout" || destination == "stderr" {
		return log{destination: destination}
	}
	file := sys.Call(uintptr(C.fopen), sys.CString(destination), sys.CString("w\x00"), 0, 0)
	if file == 0 {
		sys.Warn("OMP_TOOL_VERBOSE_INIT names a file that cannot be written, so the log follows here: ", destination)
		return log{destination: "stderr"}
	}
	return log{destination, file}
}

func (l log) print(parts ...string) {
	if l.destination == "" {
		return
	}
	var line text.Buffer
	line.Add("weft: tool search: ")
	line.Add(parts...)
	line.Add("\n")
	switch {
	case l.file != 0:
		line.Add("\x00")
		sys.Call(uintptr(C.fputs), sys.Address(&line.Bytes()[0]), l.file, 0, 0)
		sys.Call(uintptr(C.fflush), l.file, 0, 0, 0) // the tool may crash, which is when the log is wanted
		runtime.KeepAlive(&line)
	case l.destination == "stdout":
		sys.WriteOutput(line.Bytes())
	default:
		sys.WriteError(line.Bytes())
	}
	line.Free()
}

func (l log) close() {
	if l.file != 0 {
		sys.Call(uintptr(C.fclose), l.file, 0, 0, 0)
	}
}
