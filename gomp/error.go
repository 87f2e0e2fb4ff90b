package gomp

import (
	"unsafe"

	"weft/internal/sys"
	"weft/internal/usererror"
)

// Warning is the error directive with severity(warning). The length is -1 for a C string.
//
//weft:export GOMP_warning
func Warning(message *byte, length int) { usererror.Report(false, "", errorText(message, length)) }

// Error is the error directive with severity(fatal). The program ends with status 1, as under libgomp.
//
//weft:export GOMP_error
func Error(message *byte, length int) {
	usererror.Report(true, "", errorText(message, length))
	sys.Exit(1)
}

func errorText(message *byte, length int) string {
	if message == nil || length < 0 {
		return sys.String(message)
	}
	return unsafe.String(message, length)
}
