//go:build direct

package ompt

import (
	"unsafe"

	"weft/internal/device"
	"weft/internal/event"
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

// Each of these is the entry point whose name has ompt_ for weft_tool_. None takes the thread as a parameter:
// that would start the runtime on a thread that a profiler's signal merely interrupts.

// give stores a result, unless the tool does not want it.
func give[T any](result *T, value T) {
	if result != nil {
		*result = value
	}
}

// available is the result of an inquiry about a region or task that exists.
const available = 2

// GetThreadData is the tool's word for the thread, or null.
//
//weft:export weft_tool_get_thread_data
func GetThreadData() *event.Data { return team.Inquirer().ToolData() }

// GetState is what the thread is doing, and what it waits for.
//
//weft:export weft_tool_get_state
func GetState(waitID *uint64) event.State {
	t := team.Inquirer()
	give(waitID, 0)
	switch task := t.TaskInfo(0).Task; {
	case t == nil:
		return event.WorkSerial
	case task == nil:
		return event.Idle
	default:
		if task.State >= event.WaitParallelBarrier && task.State < event.Idle {
			give(waitID, uint64(task.WaitID))
		}
		return task.State
	}
}

// GetParallelInfo describes an enclosing region.
//
//weft:export weft_tool_get_parallel_info
func GetParallelInfo(level int32, region **event.Data, size *int32) int32 {
	data, members := team.Inquirer().RegionInfo(level)
	if data == nil {
		return 0
	}
	give(region, data)
	give(size, members)
	return available
}

// GetTaskInfo describes the current task or an ancestor. Without one, its results are null.
//
//weft:export weft_tool_get_task_info
func GetTaskInfo(level int32, flags *uint32, data **event.Data, frame **event.Frame, region **event.Data, threadNum *int32) int32 {
	info := team.Inquirer().TaskInfo(level)
	give(region, info.Region)
	give(threadNum, info.ThreadNum)
	if info.Task == nil {
		give(flags, 0)
		give(data, nil)
		give(frame, nil)
		return 0
	}
	give(flags, info.Task.Flags)
	give(data, &info.Task.Data)
	give(frame, &info.Task.Frame)
	return available
}

// GetTaskMemory gives the one block that holds an explicit task's data, and reports that no other follows.
//
//weft:export weft_tool_get_task_memory
func GetTaskMemory(address, size *uintptr, block int32) bool {
	info := team.Inquirer().TaskInfo(0)
	if block != 0 || info.Size == 0 {
		info = team.TaskInfo{}
	}
	give(address, info.Memory)
	give(size, info.Size)
	return false
}

// GetTaskData is the tool's word for the current task, for libomptarget.
//
//weft:export weft_tool_get_task_data
func GetTaskData() *event.Data {
	if task := team.Inquirer().TaskInfo(0).Task; task != nil {
		return &task.Data
	}
	return nil
}

// GetTargetTaskData is its word for the target task that libomptarget runs in the current one.
//
//weft:export weft_tool_get_target_task_data
func GetTargetTaskData() *event.Data {
	if task := team.Inquirer().TaskInfo(0).Task; task != nil {
		return &task.TargetData
	}
	return nil
}

// GetUniqueID is a number that no other call gives.
//
//weft:export weft_tool_get_unique_id
func GetUniqueID() uint64 { return team.UniqueID() }

// GetTargetInfo reports that the thread is in no device's region, which only the offload library would know of.
//
//weft:export weft_tool_get_target_info
func GetTargetInfo() bool { return false }

// GetNumDevices is how many there are besides the host.
//
//weft:export weft_tool_get_num_devices
func GetNumDevices() int32 { return device.Count() }

// GetNumProcs is as omp_get_num_procs.
//
//weft:export weft_tool_get_num_procs
func GetNumProcs() int32 { return settings.Global.CPUs }

// GetProcID is the CPU that the thread is on, or -1 for a thread that the tool does not know.
//
//weft:export weft_tool_get_proc_id
func GetProcID() int32 {
	if team.Inquirer() == nil {
		return -1
	}
	return int32(sys.CPU())
}

// GetNumPlaces is the length of the place list.
//
//weft:export weft_tool_get_num_places
func GetNumPlaces() int32 { return int32(settings.Global.Places.Len()) }

// GetPlaceProcIDs lists as many of a place's CPUs as fit, and returns how many it has.
//
//weft:export weft_tool_get_place_proc_ids
func GetPlaceProcIDs(place, room int32, ids *int32) (count int32) {
	cpus := settings.Global.Places.At(int(place))
	for cpu := range cpus.All {
		if count < room {
			unsafe.Slice(ids, room)[count] = int32(cpu)
		}
		count++
	}
	return count
}

// GetPlaceNum is the place that the thread is bound to, or -1.
//
//weft:export weft_tool_get_place_num
func GetPlaceNum() int32 { return team.Inquirer().KnownPlacement().Place }

// GetPartitionPlaceNums lists as many places of the task's partition as fit, and returns how many it has.
//
//weft:export weft_tool_get_partition_place_nums
func GetPartitionPlaceNums(room int32, places *int32) int32 {
	partition := team.Inquirer().KnownPlacement()
	for i := range min(room, partition.Count) {
		unsafe.Slice(places, room)[i] = partition.First + i
	}
	return partition.Count
}
