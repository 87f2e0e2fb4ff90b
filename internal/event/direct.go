//go:build direct

package event

/*
extern void weft_start_tool(void), weft_caller_frame(void);
*/
import "C"

import "weft/internal/sys"

// StartTool looks for a tool and attaches it. Package ompt does that, and lies above the caller.
func StartTool() { sys.CallKeepingErrno(uintptr(C.weft_start_tool), 0, 0, 0, 0) }

func frameFinder() uintptr { return uintptr(C.weft_caller_frame) }
