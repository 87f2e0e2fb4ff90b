// Package team is threads, parallel regions and barriers.
package team

import (
	"weft/internal/settings"
	"weft/internal/sys"
)

// A Thread is the runtime's state for one thread.
type Thread struct {
	Num, Size, GlobalNum int32
	ReturnAddress, Frame uintptr
	icv                  settings.ICV
}

// ICV is the current task's ICVs, for reading.
func (t *Thread) ICV() *settings.ICV { return &t.icv }

// OwnICV is the current task's ICVs, for writing.
func (t *Thread) OwnICV() *settings.ICV { return &t.icv }

// NewRoot makes the state for one of the program's own threads.
//
//weft:export weft_new_root
func NewRoot() *Thread {
	settings.Load()
	t := sys.New[Thread]()
	t.Size, t.icv = 1, settings.Global.Initial
	sys.SetSelf(t)
	return t
}
