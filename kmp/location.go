package kmp

// A sourceLocation is an ident_t. Most entry points begin with one, and with the caller's global thread number,
// which Weft has no need of.
type sourceLocation struct {
	_, flags, _, _ int32
	source         *byte // ";file;function;line;column;;"
}

func (l *sourceLocation) has(flag int32) bool { return l != nil && l.flags&flag != 0 }
