package ftn

import (
	"unsafe"

	"weft/internal/settings"
	"weft/internal/team"
)

// GetNumProcs is how many CPUs the process may run on, whatever its quota.
//
//weft:export omp_get_num_procs
func GetNumProcs(_ *team.Thread) int32 { return settings.Global.CPUs }

// GetProcBind is the policy of the next region that has no proc_bind clause.
//
//weft:export omp_get_proc_bind
func GetProcBind(t *team.Thread) int32 { return int32(t.ProcBind()) }

// GetNumPlaces is the length of the list of places.
//
//weft:export omp_get_num_places
func GetNumPlaces(_ *team.Thread) int32 { return int32(settings.Global.Places.Len()) }

// GetPlaceNumProcs is how many CPUs a place has, or 0 if there is no such place.
//
//weft:export omp_get_place_num_procs
func GetPlaceNumProcs(_ *team.Thread, place int32) int32 {
	cpus := settings.Global.Places.At(int(place))
	return int32(cpus.Count())
}

// GetPlaceProcIDs lists those CPUs.
//
//weft:export omp_get_place_proc_ids
func GetPlaceProcIDs(_ *team.Thread, place int32, ids *int32) { listPlace(int(place), ids) }

// GetPlaceProcIDs8 is GetPlaceProcIDs for 8-byte integers.
//
//weft:export omp_get_place_proc_ids_8_
func GetPlaceProcIDs8(_ *team.Thread, place, ids *int64) { listPlace(int(*place), ids) }

func listPlace[T int32 | int64](place int, ids *T) {
	cpus := settings.Global.Places.At(place)
	room := unsafe.Slice(ids, cpus.Count())
	for cpu := range cpus.All {
		room[0], room = T(cpu), room[1:]
	}
}

// GetPlaceNum is the place that the thread is bound to, or -1.
//
//weft:export omp_get_place_num
func GetPlaceNum(t *team.Thread) int32 { return t.Placement().Place }

// GetPartitionNumPlaces is how many places the task's partition has.
//
//weft:export omp_get_partition_num_places
func GetPartitionNumPlaces(t *team.Thread) int32 { return t.Placement().Count }

// GetPartitionPlaceNums lists those places.
//
//weft:export omp_get_partition_place_nums
func GetPartitionPlaceNums(t *team.Thread, places *int32) { listPartition(t, places) }

// GetPartitionPlaceNums8 is GetPartitionPlaceNums for 8-byte integers.
//
//weft:export omp_get_partition_place_nums_8_
func GetPartitionPlaceNums8(t *team.Thread, places *int64) { listPartition(t, places) }

func listPartition[T int32 | int64](t *team.Thread, places *T) {
	partition := t.Placement()
	room := unsafe.Slice(places, partition.Count)
	for i := range room {
		room[i] = T(partition.First) + T(i)
	}
}
