package kmp

import (
	"strings"

	"weft/internal/event"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/text"
	"weft/internal/usererror"
)

// Error is the error directive. A fatal one aborts the program, as under libomp.
//
//weft:export __kmpc_error
func Error(t *team.Thread, location *sourceLocation, severity int32, message *byte) {
	const warning = 1
	var place text.Buffer
	if location != nil {
		file, rest, _ := strings.Cut(strings.TrimPrefix(sys.String(location.source), ";"), ";")
		_, rest, _ = strings.Cut(rest, ";")
		if line, _, _ := strings.Cut(rest, ";"); line != "" && line != "0" {
			place.Add(file, ":", line)
		}
	}
	if event.On() {
		t.TraceError(severity != warning, sys.String(message))
	}
	usererror.Report(severity != warning, place.String(), sys.String(message))
	place.Free()
	if severity != warning {
		sys.Abort()
	}
}
