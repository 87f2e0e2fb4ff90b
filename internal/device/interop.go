package device

import (
	"runtime"

	"weft/internal/next"
	"weft/internal/sys"
)

// The routines that read an interop object. Only an offload library makes such objects, so without one the only
// object is omp_interop_none.
var (
	NumProperties   = Routine{next.Symbol{Name: "omp_get_num_interop_properties"}}
	PropertyInt     = Routine{next.Symbol{Name: "omp_get_interop_int"}}
	PropertyPointer = Routine{next.Symbol{Name: "omp_get_interop_ptr"}}
	PropertyString  = Routine{next.Symbol{Name: "omp_get_interop_str"}}
	PropertyName    = Routine{next.Symbol{Name: "omp_get_interop_name"}}
	PropertyType    = Routine{next.Symbol{Name: "omp_get_interop_type_desc"}}
	codeDescription = Routine{next.Symbol{Name: "omp_get_interop_rc_desc"}}
)

// The standard properties are the numbers from firstProperty to -1.
const firstProperty = -9

// The values of omp_interop_rc_t.
const (
	noValue = 1 - iota
	success
	empty
	outOfRange
	typeInt
	typePointer
	typeString
	otherError
)

// Describe calls a getter that has no return code. Without a provider the result is 0.
func (r *Routine) Describe(interop uintptr, subject int32) uintptr {
	if routine := r.symbol.Address(); routine != 0 {
		return sys.Call(routine, interop, uintptr(subject), 0, 0)
	}
	return 0
}

// Read calls a getter of a property's value, and sets the return code unless that is nil.
func (r *Routine) Read(interop uintptr, property int32, code *int32) uintptr {
	// omp_interop_none is no provider's object, and libomptarget crashes on it.
	if routine := r.symbol.Address(); routine != 0 && interop != 0 {
		value := sys.Call(routine, interop, uintptr(property), sys.Address(code), 0)
		runtime.KeepAlive(code)
		return value
	}
	if code != nil {
		*code = empty
		if property < firstProperty || property >= 0 {
			*code = outOfRange
		}
	}
	return 0
}

// DescribeCode is a C string that explains a return code, or 0 for an unknown code.
func DescribeCode(interop uintptr, code int32) uintptr {
	if description := codeDescription.Describe(interop, code); description != 0 {
		return description
	}
	switch code {
	case noValue:
		return sys.CString("the property has no value for this object\x00")
	case success:
		return sys.CString("success\x00")
	case empty:
		return sys.CString("the object is omp_interop_none\x00")
	case outOfRange:
		return sys.CString("there is no such property\x00")
	case typeInt:
		return sys.CString("the property is an integer; use omp_get_interop_int\x00")
	case typePointer:
		return sys.CString("the property is a pointer; use omp_get_interop_ptr\x00")
	case typeString:
		return sys.CString("the property is a string; use omp_get_interop_str\x00")
	case otherError:
		return sys.CString("the offload library failed to read the property\x00")
	}
	return 0
}
