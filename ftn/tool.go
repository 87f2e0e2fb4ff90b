package ftn

import (
	"weft/internal/event"
	"weft/internal/sys"
	"weft/internal/team"
)

// ControlTool passes a command to the tool, and returns its answer.
//
//weft:export omp_control_tool
func ControlTool(t *team.Thread, command, modifier int32, argument uintptr) int32 {
	const noTool, noCallback = -2, -1
	callback := event.ControlTool.Callback()
	switch {
	case !event.Attached():
		return noTool
	case callback == 0:
		return noCallback
	}
	e := t.Tasks.Enter(event.Overhead)
	answer := int32(sys.Call(callback, uintptr(command), uintptr(modifier), argument, e.ReturnAddress))
	e.Leave()
	return answer
}

// ControlToolFortran is the Fortran form, which has no third argument.
//
//weft:export omp_control_tool_
func ControlToolFortran(t *team.Thread, command, modifier *int32) int32 {
	return ControlTool(t, *command, *modifier, 0)
}
