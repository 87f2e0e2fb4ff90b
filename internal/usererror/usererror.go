// Package usererror is the error directive with at(execution).
package usererror

import (
	"weft/internal/sys"
	"weft/internal/text"
)

// Report prints the directive's message whole, in one write. The place in the source and the message may be empty.
func Report(fatal bool, place, message string) {
	var line text.Buffer
	line.Add("weft: ")
	if place != "" {
		line.Add(place, ": ")
	}
	if fatal {
		line.Add("fatal error")
	} else {
		line.Add("warning")
	}
	line.Add(" from an error directive")
	if message != "" {
		line.Add(": ", message)
	}
	line.Add("\n")
	sys.WriteError(line.Bytes())
	line.Free()
}
