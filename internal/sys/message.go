package sys

// messageLimit keeps a message within one write to a pipe, so that those of several threads do not mingle.
const messageLimit = 1024

// Warn prints one line on standard error. It needs no memory.
func Warn(parts ...string) {
	var line [messageLimit]byte
	n := copy(line[:], "weft: ")
	for _, part := range parts {
		n += copy(line[n:messageLimit-1], part)
	}
	line[n] = '\n'
	WriteError(line[:n+1])
}

// Fatal prints one line and aborts the program.
func Fatal(parts ...string) {
	Warn(parts...)
	Abort()
}
