package ftn

import (
	"unsafe"

	"weft/internal/version"
)

// GetVersion is Weft's release as a C string. No other runtime has this symbol.
//
//weft:export weft_get_version
func GetVersion() *byte { return unsafe.StringData(version.Number + "\x00") }
