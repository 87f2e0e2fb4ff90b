//go:build direct

package ompt

import "weft/internal/event"

// deviceCallbacks names those that libomptarget raises.
var deviceCallbacks = [event.Last + 1]string{
	8: "ompt_callback_target", 9: "ompt_callback_target_data_op", 10: "ompt_callback_target_submit",
	12: "ompt_callback_device_initialize", 13: "ompt_callback_device_finalize", 14: "ompt_callback_device_load",
	33: "ompt_callback_target_emi", 34: "ompt_callback_target_data_op_emi", 35: "ompt_callback_target_submit_emi",
}

// Values of ompt_set_result_t.
const failed, never, sometimes, sometimesPaired, always = 0, 1, 3, 4, 5

// frequency is how often a callback is made when its event occurs.
func frequency(e event.Event) int32 {
	const deviceUnload, targetMap, targetMapEMI = 15, 22, 36
	switch e {
	case deviceUnload, targetMap, targetMapEMI:
		return never
	case event.Work, event.Masked, event.Reduction: // gcc's code does some of these without calling the runtime
		return sometimesPaired
	case event.Dispatch, event.Flush: // likewise, and clang's walks the chunks of a static loop by itself
		return sometimes
	}
	if deviceCallbacks[e] != "" { // not for constructs that fall back to the host
		return sometimes
	}
	return always
}

func exists(e event.Event) bool { return e >= event.ThreadBegin && e <= event.Last }

// SetCallback is ompt_set_callback.
//
//weft:export weft_tool_set_callback
func SetCallback(e event.Event, callback uintptr) int32 {
	if !exists(e) {
		return failed
	}
	if e.SetCallback(callback); callback == 0 {
		return always
	}
	return frequency(e)
}

// GetCallback is ompt_get_callback.
//
//weft:export weft_tool_get_callback
func GetCallback(e event.Event, callback *uintptr) bool {
	if !exists(e) || e.Callback() == 0 {
		return false
	}
	give(callback, e.Callback())
	return true
}
