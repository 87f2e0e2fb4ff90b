package kmp

import (
	"weft/internal/device"
	"weft/internal/settings"
	"weft/internal/task"
	"weft/internal/team"
)

// GetTargetOffload is target-offload-var. libomptarget asks for it as it starts, which is how Weft learns that it is there.
//
//weft:export __kmpc_get_target_offload
func GetTargetOffload(_ *team.Thread) int32 {
	device.ServeSpaces()
	return int32(settings.Global.TargetOffload)
}

// TargetTaskAlloc is TaskAlloc for a device construct with a nowait clause. A helper thread will run the task.
//
//weft:export __kmpc_omp_target_task_alloc
func TargetTaskAlloc(t *team.Thread, location *sourceLocation, id, flags int32, size, sharedsSize, routine uintptr) uintptr {
	data := TaskAlloc(t, location, id, flags, size, sharedsSize, routine)
	task.Of(data).Flags |= task.Target
	return data
}

// TargetAsyncHandle is where libomptarget could leave unfinished work, for the runtime to poll, and whether the current
// task has such a place. None has, so libomptarget waits for the device itself, which only holds up a helper.
//
//weft:export __kmpc_omp_get_target_async_handle_ptr __kmpc_omp_has_task_team
func TargetAsyncHandle() uintptr { return 0 }
