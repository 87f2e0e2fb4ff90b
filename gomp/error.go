package gomp

import (
	"unsafe"

	"weft/internal/event"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/usererror"
)

// Warning is the error directive with severity(warning). The length is -1 for a C string.
//
//weft:export GOMP_warning
func Warning(t *team.Thread, message *byte, length int) { report(t, false, errorText(message, length)) }

// Error is the error directive with severity(fatal). The program ends with status 1, as under libgomp.
//
//weft:export GOMP_error
func Error(t *team.Thread, message *byte, length int) {
	report(t, true, errorText(message, length))
	sys.Exit(1)
}

func report(t *team.Thread, fatal bool, message string) {
	if event.On() {
		t.TraceError(fatal, message)
	}
	usererror.Report(fatal, "", message)
}

func errorText(message *byte, length int) string {
	if message == nil || length < 0 {
		return sys.String(message)
	}
	return unsafe.String(message, length)
}
