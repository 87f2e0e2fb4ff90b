package team

// extensions is the state that other packages keep for each thread. It is zero in a new thread.
type extensions struct{}

// endExtensions runs on a thread that is about to end.
func (t *Thread) endExtensions() {}
