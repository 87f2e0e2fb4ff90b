// The events of each construct, in order. The witness checks their arguments, frames and return addresses.
// RUN: %compile %frames
// RUN: env OMP_CANCELLATION=true %run 2>&1 | FileCheck %s
// RUN: %run 2>&1 | FileCheck %s
// CHECK: finalized with 0 threads and 0 tasks left
#include "Inputs/witness.h"

static volatile int sink;

static void test_regions(void) {
  EXPECT(omp_get_max_threads() > 0);
  EXPECT_TRACE("thread( initial(");
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) EXPECT_TRACE("worker( implicit(");
  EXPECT_TRACE("parallel( implicit( join( ) ) )");
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) EXPECT_TRACE("join( ) ) implicit(");
#pragma omp parallel if (sink)
  note("body");
  EXPECT_TRACE("parallel( implicit( join( ) ) ) parallel( implicit( body join( ) ) )");
}

static void test_teams(void) {
#pragma omp teams num_teams(1)
#pragma omp distribute
  for (int i = 0; i < 3; i++) sink = i;
  EXPECT_TRACE("league( initial( parallel( implicit( " BY_COMPILER("distribute( of-3 0+3 ) ", "") "join( ) ) ) teams-join( ) ) )");
}

// These run on both members of a team of two.
static void test_worksharing(int me) {
#pragma omp barrier
  EXPECT_TRACE(BY_COMPILER("barrier( )", "own-barrier( )"));
#pragma omp for
  for (int i = 0; i < 4; i++) sink = 0;
  EXPECT_TRACE(BY_COMPILER(me ? "static( of-4 2+2 ) work-barrier( )" : "static( of-4 0+2 ) work-barrier( )", "own-barrier( )"));

  static int taken;
#pragma omp for schedule(monotonic : dynamic, 3)
  for (int i = 0; i < 5; i++)
    if (i % 3 == 0) {
      note(i ? "last" : "first"), ADD(taken, 1);
      AWAIT(LOAD(taken) == 2);
    }
  EXPECT_TRACE(strstr(trace, "first") ? "dynamic( of-5 0+3 first ) work-barrier( )" : "dynamic( of-5 3+2 last ) work-barrier( )");
#pragma omp for schedule(guided, 4) nowait
  for (int i = 0; i < 3; i++) note("i");
  EXPECT_TRACE(strstr(trace, "i i i") ? "guided( of-3 0+3 i i i )" : "guided( of-3 )");

#pragma omp single
  note("body");
  EXPECT_TRACE(strstr(trace, "body") ? "single( body ) work-barrier( )" : "bystander( ) work-barrier( )");
#pragma omp masked filter(1)
  note("body");
  EXPECT_TRACE(me ? BY_COMPILER("masked( body )", "body") : "");

#pragma omp for ordered schedule(static, 1) nowait
  for (int i = 0; i < 2; i++) {
#pragma omp ordered
    sink = 0;
  }
  EXPECT_TRACE(me ? "static( of-2 1+1 ask:ordered got:ordered left:ordered )" : "static( of-2 0+1 ask:ordered got:ordered left:ordered )");
#pragma omp for ordered(1) schedule(static) nowait
  for (int i = 0; i < 2; i++) {
#pragma omp ordered depend(sink : i - 1)
#pragma omp ordered depend(source)
  }
  EXPECT_TRACE(me ? "static( of-2 1+1 sink-0 source-1 )" : "static( of-2 0+1 source-0 )");
}

static void test_alone(void) {
#pragma omp sections nowait
  {
    note("a");
#pragma omp section
    note("b");
  }
  EXPECT_TRACE(BY_COMPILER("sections( of-2 section a b )", "sections( of-2 section a section b )"));
#pragma omp flush
  EXPECT_TRACE(BY_COMPILER("flush", ""));
#pragma omp error at(execution) severity(warning) message("careful")
  EXPECT_TRACE("error-1:careful");
  int omp_control_tool(int, int, void *); // gcc's own omp.h lacks it
  EXPECT_EQ(omp_control_tool(3, 2, trace), 321);
}

static void test_reduction(int size) {
  int a = 0, b = 0, c = 0, d = 0;
#pragma omp parallel reduction(+ : a, b, c, d)
  a = b = c = d = 1, forget_trace();
  EXPECT_EQ(a + b + c + d, 4 * size);
  EXPECT(strstr(trace, BY_COMPILER("reduction( ) join( )", "got:atomic left:atomic join( )")));
  forget_trace();
}

static void test_locks(void) {
  omp_lock_t lock;
  omp_init_lock_with_hint(&lock, omp_sync_hint_contended);
  omp_set_lock(&lock), omp_test_lock(&lock), omp_unset_lock(&lock);
  EXPECT_TRACE("init:lock hint-2 ask:lock got:lock ask:test-lock left:lock");
  omp_test_lock(&lock), omp_unset_lock(&lock), omp_destroy_lock(&lock);
  EXPECT_TRACE("ask:test-lock got:test-lock left:lock destroy:lock");
  EXPECT_EQ(latest_mutex, (uintptr_t)&lock);

  omp_nest_lock_t nest;
  omp_init_nest_lock(&nest), omp_set_nest_lock(&nest), omp_test_nest_lock(&nest);
  EXPECT_TRACE("init:nest ask:nest got:nest ask:test-nest deeper:nest");
  omp_unset_nest_lock(&nest), omp_unset_nest_lock(&nest), omp_destroy_nest_lock(&nest);
  EXPECT_TRACE("back:nest left:nest destroy:nest");

#pragma omp critical(name) hint(omp_sync_hint_uncontended)
  note("body");
  EXPECT_TRACE("ask:critical " BY_COMPILER("hint-1 ", "") "got:critical body left:critical");
}

// The other member stays away, so the primary thread runs each task itself.
static void test_tasks(void) {
#pragma omp task untied
  note("body");
#pragma omp taskwait
  EXPECT_TRACE("create-untied taskwait( task( body ) )");
#pragma omp task if (0) final(1)
#pragma omp task
  note("body");
  EXPECT_TRACE("create-undeferred-final task( create-undeferred-final task( body ) )");
#pragma omp task
  note("body");
#pragma omp taskyield
  EXPECT_TRACE("create yield task( body )");
#pragma omp taskloop num_tasks(2)
  for (int i = 0; i < 4; i++) sink = i;
  EXPECT_TRACE("taskgroup( taskloop( of-4 create create ) task( 2+2 ) task( 0+2 ) )");

  int x;
#pragma omp task depend(out : x)
  note("a");
#pragma omp task depend(in : x)
  note("b");
  EXPECT_TRACE("create-dependent inout create-dependent in edge");
  EXPECT(latest_variable == &x);
#pragma omp taskwait depend(inout : x)
  EXPECT_TRACE("create-taskwait-undeferred-dependent inout edge task( a ) task( b ) waited");

  omp_event_handle_t event = 0;
#pragma omp task detach(event)
  note("body"), omp_fulfill_event(event);
#pragma omp taskwait
  EXPECT_TRACE("create taskwait( task( body early ) )");
#pragma omp task detach(event) if (0)
  note("body");
  omp_fulfill_event(event);
  EXPECT_TRACE("create-undeferred task( body detached ) late");
}

static void test_cancelled_taskgroup(void) {
#pragma omp taskgroup
  {
#pragma omp task
    note("never");
#pragma omp task if (0)
    {
#pragma omp cancel taskgroup
    }
  }
  EXPECT_TRACE("taskgroup( create create-undeferred task( cancel-18 cancelled ) task( cancel-48 cancelled ) )");
}

static void test_cancelled_region(void) {
#pragma omp parallel num_threads(2)
  {
    forget_trace();
    if (omp_get_thread_num() == 1) {
#pragma omp cancel parallel
    }
    for (;;) {
#pragma omp cancellation point parallel
    }
  }
  EXPECT(strstr(trace, "cancel-21"));
  forget_trace();
}

int main(void) {
  test_regions();
  test_alone();
  test_locks();
  int done = 0;
#pragma omp parallel num_threads(2)
  {
    forget_trace();
    test_worksharing(omp_get_thread_num());
#pragma omp barrier
    forget_trace();
    ADD(done, 1);
    AWAIT(LOAD(done) >= 2);
    if (omp_get_thread_num() == 0) {
      test_tasks();
      if (omp_get_cancellation()) test_cancelled_taskgroup();
      ADD(done, 1);
    }
    AWAIT(LOAD(done) == 3);
  }
  forget_trace();
  test_teams();
  if (omp_get_cancellation()) test_cancelled_region();
  for_each_team_size(test_reduction);
}
