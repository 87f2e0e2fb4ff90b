//go:build direct

package ompt

/*
extern void weft_tool_enumerate_states(void), weft_tool_enumerate_mutex_impls(void), weft_tool_set_callback(void);
extern void weft_tool_get_callback(void), weft_tool_get_thread_data(void), weft_tool_get_num_procs(void);
extern void weft_tool_get_num_places(void), weft_tool_get_place_proc_ids(void), weft_tool_get_place_num(void);
extern void weft_tool_get_partition_place_nums(void), weft_tool_get_proc_id(void), weft_tool_get_state(void);
extern void weft_tool_get_parallel_info(void), weft_tool_get_task_info(void), weft_tool_get_task_memory(void);
extern void weft_tool_get_target_info(void), weft_tool_get_num_devices(void), weft_tool_get_unique_id(void);
extern void weft_tool_finalize(void), weft_tool_get_task_data(void);
extern void weft_tool_get_target_task_data(void);
*/
import "C"

import (
	"weft/internal/event"
	"weft/internal/sys"
)

// Lookup is the ompt_function_lookup_t that a tool's initializer gets.
//
//weft:export weft_tool_lookup
func Lookup(name *byte) uintptr {
	switch sys.String(name) {
	case "ompt_enumerate_states":
		return uintptr(C.weft_tool_enumerate_states)
	case "ompt_enumerate_mutex_impls":
		return uintptr(C.weft_tool_enumerate_mutex_impls)
	case "ompt_set_callback":
		return uintptr(C.weft_tool_set_callback)
	case "ompt_get_callback":
		return uintptr(C.weft_tool_get_callback)
	case "ompt_get_thread_data":
		return uintptr(C.weft_tool_get_thread_data)
	case "ompt_get_num_procs":
		return uintptr(C.weft_tool_get_num_procs)
	case "ompt_get_num_places":
		return uintptr(C.weft_tool_get_num_places)
	case "ompt_get_place_proc_ids":
		return uintptr(C.weft_tool_get_place_proc_ids)
	case "ompt_get_place_num":
		return uintptr(C.weft_tool_get_place_num)
	case "ompt_get_partition_place_nums":
		return uintptr(C.weft_tool_get_partition_place_nums)
	case "ompt_get_proc_id":
		return uintptr(C.weft_tool_get_proc_id)
	case "ompt_get_state":
		return uintptr(C.weft_tool_get_state)
	case "ompt_get_parallel_info":
		return uintptr(C.weft_tool_get_parallel_info)
	case "ompt_get_task_info":
		return uintptr(C.weft_tool_get_task_info)
	case "ompt_get_task_memory":
		return uintptr(C.weft_tool_get_task_memory)
	case "ompt_get_target_info":
		return uintptr(C.weft_tool_get_target_info)
	case "ompt_get_num_devices":
		return uintptr(C.weft_tool_get_num_devices)
	case "ompt_get_unique_id":
		return uintptr(C.weft_tool_get_unique_id)
	case "ompt_finalize_tool":
		return uintptr(C.weft_tool_finalize)
	}
	return 0
}

// LookupForDevices is the one that libomptarget gets. It asks for callbacks by number, or in older releases by name.
//
//weft:export weft_tool_lookup_for_devices
func LookupForDevices(name *byte) uintptr {
	wanted := sys.String(name)
	switch wanted {
	case "ompt_get_task_data":
		return uintptr(C.weft_tool_get_task_data)
	case "ompt_get_target_task_data":
		return uintptr(C.weft_tool_get_target_task_data)
	}
	for number, callback := range &deviceCallbacks {
		if callback != "" && callback == wanted {
			return event.Event(number).Callback()
		}
	}
	return Lookup(name)
}
