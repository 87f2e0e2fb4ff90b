package ftn

import (
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
	"weft/internal/topology"
)

// A kmp_affinity_mask_t is a pointer to a topology.Set, and the routines take its address. They return 0 or else:
const (
	maskInvalid     = -1 // no such mask or CPU
	maskUnavailable = -2 // the process may not use the CPU
)

// CreateAffinityMask makes an empty mask.
//
//weft:export kmp_create_affinity_mask
func CreateAffinityMask(mask **topology.Set) { *mask = sys.New[topology.Set]() }

// DestroyAffinityMask frees a mask.
//
//weft:export kmp_destroy_affinity_mask
func DestroyAffinityMask(mask **topology.Set) {
	sys.Free(*mask)
	*mask = nil
}

// GetAffinityMaxProc is one more than the highest CPU that the process may use.
//
//weft:export kmp_get_affinity_max_proc
func GetAffinityMaxProc(_ *team.Thread) int32 { return int32(settings.Global.Machine.CPUs.End()) }

func checkMaskProc(t *team.Thread, cpu int32, mask **topology.Set) int32 {
	switch {
	case mask == nil || *mask == nil || cpu < 0 || cpu >= GetAffinityMaxProc(t):
		return maskInvalid
	case !settings.Global.Machine.CPUs.Has(int(cpu)):
		return maskUnavailable
	}
	return 0
}

// SetAffinityMaskProc adds a CPU to a mask.
//
//weft:export kmp_set_affinity_mask_proc kmpc_set_affinity_mask_proc
func SetAffinityMaskProc(t *team.Thread, cpu int32, mask **topology.Set) int32 {
	status := checkMaskProc(t, cpu, mask)
	if status == 0 {
		(*mask).Add(int(cpu))
	}
	return status
}

// UnsetAffinityMaskProc removes a CPU from a mask.
//
//weft:export kmp_unset_affinity_mask_proc kmpc_unset_affinity_mask_proc
func UnsetAffinityMaskProc(t *team.Thread, cpu int32, mask **topology.Set) int32 {
	status := checkMaskProc(t, cpu, mask)
	if status == 0 {
		(*mask).Remove(int(cpu))
	}
	return status
}

// GetAffinityMaskProc is 1 if a mask has a CPU, and 0 if not.
//
//weft:export kmp_get_affinity_mask_proc kmpc_get_affinity_mask_proc
func GetAffinityMaskProc(t *team.Thread, cpu int32, mask **topology.Set) int32 {
	switch {
	case checkMaskProc(t, cpu, mask) == maskInvalid:
		return maskInvalid
	case (*mask).Has(int(cpu)):
		return 1
	}
	return 0
}

// GetAffinity reads the calling thread's CPUs into a mask.
//
//weft:export kmp_get_affinity
func GetAffinity(t *team.Thread, mask **topology.Set) int32 {
	t.Placement() // binds an initial thread that is due to be
	if mask == nil || *mask == nil || !sys.ThreadCPUs((*mask).Mask()) {
		return maskInvalid
	}
	return 0
}

// SetAffinity confines the calling thread to a mask. If the system refuses, it returns the system's error.
//
//weft:export kmp_set_affinity
func SetAffinity(t *team.Thread, mask **topology.Set) int32 {
	if mask == nil || *mask == nil {
		return maskInvalid
	}
	return t.Confine(*mask)
}

// SetThreadAffinityMaskInitial lets the calling thread run on all available CPUs, as before it starts another program.
//
//weft:export kmp_set_thread_affinity_mask_initial
func SetThreadAffinityMaskInitial(t *team.Thread) int32 {
	return t.Unbind()
}
