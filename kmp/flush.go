package kmp

import "weft/internal/sys"

// Flush is the flush directive.
//
//weft:export __kmpc_flush
func Flush() { sys.Fence(sys.Device) }
