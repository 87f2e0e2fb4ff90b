package kmp

import (
	"weft/internal/sys"
	"weft/internal/team"
)

// The loop entry points come in four integer types, which C's names tell apart.

// ForStaticInit4 narrows inclusive bounds to the first chunk of the thread or team.
//
//weft:export __kmpc_for_static_init_4
func ForStaticInit4(t *team.Thread, location *sourceLocation, _, kind int32, last *int32, lower, upper *int32, stride *int32, more *struct{ step, chunk uintptr }) {
	staticInit(t, location, kind, last, lower, upper, stride, int32(more.step), int32(more.chunk))
}

// ForStaticInit4U is ForStaticInit4 for uint32.
//
//weft:export __kmpc_for_static_init_4u
func ForStaticInit4U(t *team.Thread, location *sourceLocation, _, kind int32, last *int32, lower, upper *uint32, stride *int32, more *struct{ step, chunk uintptr }) {
	staticInit(t, location, kind, last, lower, upper, stride, int32(more.step), int32(more.chunk))
}

// ForStaticInit8 is ForStaticInit4 for int64.
//
//weft:export __kmpc_for_static_init_8
func ForStaticInit8(t *team.Thread, location *sourceLocation, _, kind int32, last *int32, lower, upper *int64, stride *int64, more *struct{ step, chunk uintptr }) {
	staticInit(t, location, kind, last, lower, upper, stride, int64(more.step), int64(more.chunk))
}

// ForStaticInit8U is ForStaticInit4 for uint64.
//
//weft:export __kmpc_for_static_init_8u
func ForStaticInit8U(t *team.Thread, location *sourceLocation, _, kind int32, last *int32, lower, upper *uint64, stride *int64, more *struct{ step, chunk uintptr }) {
	staticInit(t, location, kind, last, lower, upper, stride, int64(more.step), int64(more.chunk))
}

// DistForStaticInit4 does so first for the team, and then for the thread.
//
//weft:export __kmpc_dist_for_static_init_4
func DistForStaticInit4(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper, teamUpper *int32, more *struct{ stride, step, chunk uintptr }) {
	distributedInit(t, kind, last, lower, upper, teamUpper, sys.At[int32](more.stride), int32(more.step), int32(more.chunk))
}

// DistForStaticInit4U is DistForStaticInit4 for uint32.
//
//weft:export __kmpc_dist_for_static_init_4u
func DistForStaticInit4U(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper, teamUpper *uint32, more *struct{ stride, step, chunk uintptr }) {
	distributedInit(t, kind, last, lower, upper, teamUpper, sys.At[int32](more.stride), int32(more.step), int32(more.chunk))
}

// DistForStaticInit8 is DistForStaticInit4 for int64.
//
//weft:export __kmpc_dist_for_static_init_8
func DistForStaticInit8(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper, teamUpper *int64, more *struct{ stride, step, chunk uintptr }) {
	distributedInit(t, kind, last, lower, upper, teamUpper, sys.At[int64](more.stride), int64(more.step), int64(more.chunk))
}

// DistForStaticInit8U is DistForStaticInit4 for uint64.
//
//weft:export __kmpc_dist_for_static_init_8u
func DistForStaticInit8U(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper, teamUpper *uint64, more *struct{ stride, step, chunk uintptr }) {
	distributedInit(t, kind, last, lower, upper, teamUpper, sys.At[int64](more.stride), int64(more.step), int64(more.chunk))
}

// TeamStaticInit4 narrows them to the team's first chunk.
//
//weft:export __kmpc_team_static_init_4
func TeamStaticInit4(t *team.Thread, _ *sourceLocation, _ int32, last *int32, lower, upper *int32, stride *int32, step, chunk int32) {
	staticInit(t, nil, distributeChunked, last, lower, upper, stride, step, chunk)
}

// TeamStaticInit4U is TeamStaticInit4 for uint32.
//
//weft:export __kmpc_team_static_init_4u
func TeamStaticInit4U(t *team.Thread, _ *sourceLocation, _ int32, last *int32, lower, upper *uint32, stride *int32, step, chunk int32) {
	staticInit(t, nil, distributeChunked, last, lower, upper, stride, step, chunk)
}

// TeamStaticInit8 is TeamStaticInit4 for int64.
//
//weft:export __kmpc_team_static_init_8
func TeamStaticInit8(t *team.Thread, _ *sourceLocation, _ int32, last *int32, lower, upper *int64, stride *int64, step, chunk int64) {
	staticInit(t, nil, distributeChunked, last, lower, upper, stride, step, chunk)
}

// TeamStaticInit8U is TeamStaticInit4 for uint64.
//
//weft:export __kmpc_team_static_init_8u
func TeamStaticInit8U(t *team.Thread, _ *sourceLocation, _ int32, last *int32, lower, upper *uint64, stride *int64, step, chunk int64) {
	staticInit(t, nil, distributeChunked, last, lower, upper, stride, step, chunk)
}

// DispatchInit4 begins a loop whose chunks the thread asks for.
//
//weft:export __kmpc_dispatch_init_4
func DispatchInit4(t *team.Thread, _ *sourceLocation, _, kind int32, lower, upper int32, step, chunk int32) {
	dispatchInit(t, kind, lower, upper, step, chunk)
}

// DispatchInit4U is DispatchInit4 for uint32.
//
//weft:export __kmpc_dispatch_init_4u
func DispatchInit4U(t *team.Thread, _ *sourceLocation, _, kind int32, lower, upper uint32, step, chunk int32) {
	dispatchInit(t, kind, lower, upper, step, chunk)
}

// DispatchInit8 is DispatchInit4 for int64.
//
//weft:export __kmpc_dispatch_init_8
func DispatchInit8(t *team.Thread, _ *sourceLocation, _, kind int32, lower, upper int64, step, chunk int64) {
	dispatchInit(t, kind, lower, upper, step, chunk)
}

// DispatchInit8U is DispatchInit4 for uint64.
//
//weft:export __kmpc_dispatch_init_8u
func DispatchInit8U(t *team.Thread, _ *sourceLocation, _, kind int32, lower, upper uint64, step, chunk int64) {
	dispatchInit(t, kind, lower, upper, step, chunk)
}

// DistDispatchInit4 begins such a loop over the team's part.
//
//weft:export __kmpc_dist_dispatch_init_4
func DistDispatchInit4(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper int32, step, chunk int32) {
	distributedDispatchInit(t, kind, last, lower, upper, step, chunk)
}

// DistDispatchInit4U is DistDispatchInit4 for uint32.
//
//weft:export __kmpc_dist_dispatch_init_4u
func DistDispatchInit4U(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper uint32, step, chunk int32) {
	distributedDispatchInit(t, kind, last, lower, upper, step, chunk)
}

// DistDispatchInit8 is DistDispatchInit4 for int64.
//
//weft:export __kmpc_dist_dispatch_init_8
func DistDispatchInit8(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper int64, step, chunk int64) {
	distributedDispatchInit(t, kind, last, lower, upper, step, chunk)
}

// DistDispatchInit8U is DistDispatchInit4 for uint64.
//
//weft:export __kmpc_dist_dispatch_init_8u
func DistDispatchInit8U(t *team.Thread, _ *sourceLocation, _, kind int32, last *int32, lower, upper uint64, step, chunk int64) {
	distributedDispatchInit(t, kind, last, lower, upper, step, chunk)
}
