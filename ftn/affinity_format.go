package ftn

import (
	"unsafe"

	"weft/internal/affinity"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/text"
)

// The ompc_ names are what libomp's header makes of the C routines.

// SetAffinityFormat stores the format that the other routines and OMP_DISPLAY_AFFINITY use.
//
//weft:export omp_set_affinity_format ompc_set_affinity_format
func SetAffinityFormat(format *byte) { affinity.SetFormat(sys.String(format)) }

// SetAffinityFormatFortran is SetAffinityFormat for a Fortran string.
//
//weft:export omp_set_affinity_format_
func SetAffinityFormatFortran(format *byte, length int) {
	affinity.SetFormat(unsafe.String(format, length))
}

// GetAffinityFormat copies as much of the stored format as fits, and returns its whole length.
//
//weft:export omp_get_affinity_format ompc_get_affinity_format
func GetAffinityFormat(_ *team.Thread, buffer *byte, size uintptr) int {
	var format text.Buffer
	defer format.Free()
	affinity.AddFormat(&format)
	return giveToC(buffer, size, format.String())
}

// GetAffinityFormatFortran is GetAffinityFormat for a Fortran string.
//
//weft:export omp_get_affinity_format_
func GetAffinityFormatFortran(_ *team.Thread, buffer *byte, size int) int {
	var format text.Buffer
	defer format.Free()
	affinity.AddFormat(&format)
	return giveToFortran(buffer, size, format.String())
}

// DisplayAffinity prints a line about the calling thread.
//
//weft:export omp_display_affinity ompc_display_affinity
func DisplayAffinity(t *team.Thread, format *byte) {
	DisplayAffinityFortran(t, format, len(sys.String(format)))
}

// DisplayAffinityFortran is DisplayAffinity for a Fortran string.
//
//weft:export omp_display_affinity_
func DisplayAffinityFortran(t *team.Thread, format *byte, length int) {
	facts := t.AffinityFacts()
	facts.Display(unsafe.String(format, length))
}

// CaptureAffinity copies as much of that line as fits, and returns its whole length.
//
//weft:export omp_capture_affinity ompc_capture_affinity
func CaptureAffinity(t *team.Thread, buffer *byte, size uintptr, format *byte) int {
	var line text.Buffer
	defer line.Free()
	facts := t.AffinityFacts()
	facts.Expand(&line, sys.String(format))
	return giveToC(buffer, size, line.String())
}

// CaptureAffinityFortran is CaptureAffinity for Fortran strings.
//
//weft:export omp_capture_affinity_
func CaptureAffinityFortran(t *team.Thread, buffer, format *byte, size, length int) int {
	var line text.Buffer
	defer line.Free()
	facts := t.AffinityFacts()
	facts.Expand(&line, unsafe.String(format, length))
	return giveToFortran(buffer, size, line.String())
}

func giveToC(buffer *byte, size uintptr, s string) int {
	if buffer != nil && size > 0 {
		room := unsafe.Slice(buffer, min(size, uintptr(len(s))+1))
		room[copy(room[:len(room)-1], s)] = 0
	}
	return len(s)
}

func giveToFortran(buffer *byte, size int, s string) int {
	room := unsafe.Slice(buffer, size)
	for i := copy(room, s); i < size; i++ {
		room[i] = ' '
	}
	return len(s)
}
