package ftn

import "weft/internal/device"

// Unlike other Fortran spellings these pass by value, in both incumbents. libomp's are the C routines under
// another name, and libgomp's return a string as gfortran does.

// GetNumInteropProperties counts an object's implementation-defined properties.
//
//weft:export omp_get_num_interop_properties omp_get_num_interop_properties_
func GetNumInteropProperties(interop uintptr) int32 {
	return int32(device.NumProperties.Describe(interop, 0))
}

// GetInteropInt reads a property that is an integer.
//
//weft:export omp_get_interop_int omp_get_interop_int_
func GetInteropInt(interop uintptr, property int32, code *int32) uintptr {
	return device.PropertyInt.Read(interop, property, code)
}

// GetInteropPtr reads a property that is a pointer.
//
//weft:export omp_get_interop_ptr omp_get_interop_ptr_
func GetInteropPtr(interop uintptr, property int32, code *int32) uintptr {
	return device.PropertyPointer.Read(interop, property, code)
}

// GetInteropStr reads a property that is a string.
//
//weft:export omp_get_interop_str omp_get_interop_str_@VERSION
func GetInteropStr(interop uintptr, property int32, code *int32) uintptr {
	return device.PropertyString.Read(interop, property, code)
}

// GetInteropName is the name of a property.
//
//weft:export omp_get_interop_name omp_get_interop_name_@VERSION
func GetInteropName(interop uintptr, property int32) uintptr {
	return device.PropertyName.Describe(interop, property)
}

// GetInteropTypeDesc describes the type of a property.
//
//weft:export omp_get_interop_type_desc omp_get_interop_type_desc_@VERSION
func GetInteropTypeDesc(interop uintptr, property int32) uintptr {
	return device.PropertyType.Describe(interop, property)
}

// GetInteropRcDesc describes a return code.
//
//weft:export omp_get_interop_rc_desc omp_get_interop_rc_desc_@VERSION
func GetInteropRcDesc(interop uintptr, code int32) uintptr { return device.DescribeCode(interop, code) }

// GetInteropStrFortran is GetInteropStr for gfortran.
//
//weft:export omp_get_interop_str_
func GetInteropStrFortran(result *uintptr, length *int, interop uintptr, property int32, code *int32) {
	*result, *length = withLength(GetInteropStr(interop, property, code))
}

// GetInteropNameFortran is GetInteropName for gfortran.
//
//weft:export omp_get_interop_name_
func GetInteropNameFortran(result *uintptr, length *int, interop uintptr, property int32) {
	*result, *length = withLength(GetInteropName(interop, property))
}

// GetInteropTypeDescFortran is GetInteropTypeDesc for gfortran.
//
//weft:export omp_get_interop_type_desc_
func GetInteropTypeDescFortran(result *uintptr, length *int, interop uintptr, property int32) {
	*result, *length = withLength(GetInteropTypeDesc(interop, property))
}

// GetInteropRcDescFortran is GetInteropRcDesc for gfortran.
//
//weft:export omp_get_interop_rc_desc_
func GetInteropRcDescFortran(result *uintptr, length *int, interop uintptr, code int32) {
	*result, *length = withLength(GetInteropRcDesc(interop, code))
}
