// Host teams: each team runs once, within its thread limit, and distribute covers each iteration once.
// RUN: %compile && %run
#include "check.h"

enum { TRIPS = 1000, MAX_TEAMS = 5 };
static int hits[TRIPS];

static void expect_each_once(void) {
  for (int i = 0; i < TRIPS; i++) {
    EXPECT_EQ(hits[i], 1);
    hits[i] = 0;
  }
}

// Returns the size of the league, which may be smaller than asked for.
static int each_team_runs_once(int asked) {
  int runs[MAX_TEAMS] = {0}, league = 0, counted = 0;
#pragma omp teams num_teams(asked) thread_limit(2) reduction(+ : counted)
  {
    int team = omp_get_team_num();
    runs[team]++;
    counted++;
    if (team == 0) league = omp_get_num_teams();
#pragma omp parallel num_threads(4)
    {
      EXPECT(omp_get_num_threads() <= 2);
      EXPECT_EQ(omp_get_team_num(), team);
      EXPECT_EQ(omp_get_level(), 1);
#pragma omp task
      EXPECT_EQ(omp_get_team_num(), team);
    }
  }
  for (int i = 0; i < MAX_TEAMS; i++) EXPECT_EQ(runs[i], i < league);
  EXPECT_EQ(counted, league);
  return league;
}

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define DISTRIBUTE(type, ...)                                                                  \
  {                                                                                            \
    long sum = 0, last = -1;                                                                   \
    PRAGMA(omp teams distribute __VA_ARGS__ num_teams(teams) reduction(+ : sum) lastprivate(last)) \
    for (type i = 5; i < 5 + 3 * TRIPS; i += 3) {                                              \
      last = (i - 5) / 3;                                                                      \
      sum += last;                                                                             \
      ADD(hits[last], 1);                                                                      \
    }                                                                                          \
    expect_each_once();                                                                        \
    EXPECT_EQ(sum, TRIPS * (TRIPS - 1) / 2);                                                   \
    EXPECT_EQ(last, TRIPS - 1);                                                                \
  }

static void distribute(int teams) {
  DISTRIBUTE(int, )
  DISTRIBUTE(unsigned, dist_schedule(static, 7))
  DISTRIBUTE(long long, parallel for num_threads(3))
  DISTRIBUTE(unsigned long long, parallel for dist_schedule(static, 90) schedule(static, 4))
  DISTRIBUTE(int, parallel for schedule(dynamic, 3))
  DISTRIBUTE(long long, parallel for dist_schedule(static, 400) schedule(guided))
}

int main(void) {
  int limit = omp_get_thread_limit();
  for (int teams = 1; teams <= MAX_TEAMS; teams++) {
    EXPECT_EQ(each_team_runs_once(teams), teams);
    distribute(teams);
  }
  EXPECT_EQ(omp_get_num_teams(), 1);
  EXPECT_EQ(omp_get_team_num(), 0);
  EXPECT_EQ(omp_get_thread_limit(), limit);
  EXPECT_EQ(members_of(4), 4);

  omp_set_num_teams(3);
  omp_set_teams_thread_limit(1);
  int teams = 0;
#pragma omp teams reduction(+ : teams)
  teams += members_of(2);
  EXPECT_EQ(teams, 3);
}
