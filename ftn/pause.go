package ftn

import (
	"weft/internal/device"
	"weft/internal/team"
)

// The kinds of pause.
const softPause, hardPause, stopTool = 1, 2, 3

// PauseHost releases the host's resources, and returns 0 on success. A soft pause must keep threadprivate data,
// and so the workers, which go to sleep by themselves.
//
//weft:export __kmpc_pause_resource
func PauseHost(t *team.Thread, kind int32) int32 {
	if t.Level() > 0 || t.Tasks.InExplicit() || kind != softPause && kind != hardPause {
		return 1
	}
	if kind == hardPause {
		t.Pause()
	}
	team.PauseOrphans()
	return 0
}

// PauseResource releases the resources of a device.
//
//weft:export omp_pause_resource
func PauseResource(t *team.Thread, kind, number int32) int32 {
	if device.IsHost(number) {
		return PauseHost(t, kind)
	}
	return device.Pause(kind, number)
}

// PauseResourceAll releases those of all devices.
//
//weft:export omp_pause_resource_all
func PauseResourceAll(t *team.Thread, kind int32) int32 {
	if kind == stopTool && PauseHost(t, hardPause) == 0 {
		device.FinalizeTool()
		kind = hardPause
	}
	if status := PauseHost(t, kind); status != 0 {
		return status
	}
	return device.PauseAll(kind)
}
