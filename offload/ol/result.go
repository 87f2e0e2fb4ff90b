package ol

import (
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Code is an ol_errc_t.
type Code uint32

// The codes that Weft returns.
const (
	HostIO             Code = 2
	InvalidBinary      Code = 3
	InvalidNullPointer Code = 4
	InvalidArgument    Code = 5
	NotFound           Code = 6
	OutOfResources     Code = 7
	InvalidSize        Code = 8
	InvalidEnumeration Code = 9
	Unimplemented      Code = 12
	Unsupported        Code = 13
	Uninitialized      Code = 18
	InvalidNullHandle  Code = 19
	InvalidPlatform    Code = 20
	InvalidDevice      Code = 21
	InvalidQueue       Code = 22
	InvalidEvent       Code = 23
	WrongSymbolKind    Code = 24
)

// Result is an ol_result_t: Success, or the address of a record that is never freed.
type Result uintptr

// Success is the result of a call that did not fail.
const Success Result = 0

type record struct {
	code    Code
	details *byte
}

type failure struct {
	code    Code
	details string
}

// maxFailures bounds the memory of a program that keeps failing in new words, as by looking up
// names that are not there.
const maxFailures = 1 << 16

var failures struct {
	sync.Mutex
	records map[failure]*record
	pinner  runtime.Pinner
}

// Fail returns a result with the given code and details. Equal failures share a record.
func Fail(code Code, format string, arguments ...any) Result {
	key := failure{code, fmt.Sprintf(format, arguments...)}
	failures.Lock()
	defer failures.Unlock()
	if failures.records == nil {
		failures.records = map[failure]*record{}
	}
	if failures.records[key] == nil && len(failures.records) >= maxFailures {
		key.details = "no details are kept after so many different errors"
	}
	r := failures.records[key]
	if r == nil {
		r = &record{code, CString(key.details)}
		failures.pinner.Pin(r)
		failures.pinner.Pin(r.details)
		failures.records[key] = r
	}
	return Result(unsafe.Pointer(r))
}

// Code returns the code of a failure.
func (r Result) Code() Code { return (*record)(unsafe.Pointer(r)).code }

// Details returns the description of a failure.
func (r Result) Details() string { return unix.BytePtrToString((*record)(unsafe.Pointer(r)).details) }

// NullPointer is the failure for a pointer parameter that must not be null.
func NullPointer(parameter string) Result {
	return Fail(InvalidNullPointer, "the %s pointer is null", parameter)
}

// NullHandle is the failure for a handle that must not be null.
func NullHandle(noun string) Result { return Fail(InvalidNullHandle, "the %s handle is null", noun) }

// CString returns a terminated copy of text.
func CString(text string) *byte { return &Text(text)[0] }
