package ftn

import (
	"weft/internal/settings"
	"weft/internal/sys"
	"weft/internal/team"
)

var noTeams, noTeamThreads sys.Once

// GetNumTeams is the size of the league.
//
//weft:export omp_get_num_teams
//weft:leaf
func GetNumTeams(t *team.Thread) int32 { return t.NumTeams() }

// GetTeamNum is the number of the caller's team in it.
//
//weft:export omp_get_team_num
//weft:leaf
func GetTeamNum(t *team.Thread) int32 { return t.TeamNum() }

// SetNumTeams sets the size of leagues without a num_teams clause.
//
//weft:export omp_set_num_teams
func SetNumTeams(_ *team.Thread, n int32) {
	if n < 1 {
		noTeams.Warn("omp_set_num_teams ignores a number below 1")
		return
	}
	settings.Global.NumTeams = n
}

// GetMaxTeams is that size, or 0 if it was never set.
//
//weft:export omp_get_max_teams
func GetMaxTeams(_ *team.Thread) int32 { return settings.Global.NumTeams }

// SetTeamsThreadLimit limits the threads of each team in leagues without a thread_limit clause.
//
//weft:export omp_set_teams_thread_limit
func SetTeamsThreadLimit(_ *team.Thread, n int32) {
	if n < 1 {
		noTeamThreads.Warn("omp_set_teams_thread_limit ignores a number below 1")
		return
	}
	settings.Global.TeamsThreadLimit = n
}

// GetTeamsThreadLimit is that limit, or 0 if it was never set.
//
//weft:export omp_get_teams_thread_limit
func GetTeamsThreadLimit(_ *team.Thread) int32 { return settings.Global.TeamsThreadLimit }
