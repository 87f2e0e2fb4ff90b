// Each region has one fault, or none. Threads sleep instead of working, and wait on each other's flags, so that the
// figures depend little on the machine's load.
// DEFINE: %{profile} = %start %weft/bin/weft profile
// RUN: rm -rf %t.d && mkdir -p %t.d/tmp && cd %t.d && export TMPDIR=%t.d/tmp
// RUN: %cc -g -fopenmp %s -o program
// RUN: %{profile} --json --output report --trace trace.json --timeline picture.svg ./program regions | grep -x done
// RUN: region() { jq -e --argjson line $(grep -n "is $1\$" %s | cut -d : -f 1) \
// RUN:   '.processes[0] | .findings as $f | .regions[] | select(.line == $line) | .name as $n | .kind = [$f[] | select(.region == $n).kind][0]' report \
// RUN:   | jq "$2" | grep -x true; }
// RUN: region uneven '.calls == 1 and .max_threads == 2 and .imbalance > 0.4 and .wait_seconds > 0.09 and .kind == "imbalance" and .function == "regions"'
// RUN: region queued '.lock_seconds > 0.05 and .lock_seconds <= .wait_seconds'
// RUN: region tasks '.work_seconds >= 0.1'
// RUN: region alone '.calls == 3 and .max_threads == 1 and .level == 1'
// RUN: region varied '.calls == 4 and .min_threads == 1 and .max_threads == 4'
// RUN: region nested '.calls == 10 and .level == 2'
// RUN: jq -e '.processes[0] | .serial_share * .seconds >= 0.05 and .unfinished == false' report
// RUN: jq -e '[.traceEvents[] | select(.cat == "region")] | length == 21' trace.json
// RUN: xmllint --noout picture.svg
//
// A crash loses nothing, and keeps its status. A forked child has figures of its own.
// RUN: code=0; %{profile} --json --output report ./program crash || code=$?; test $code = 137
// RUN: jq -e '.processes | map([.unfinished, (.regions | map(.calls) | sort)]) == [[true, [1, 7]], [false, [5]]]' report
//
// Neither many regions nor many threads take unbounded room, and a full trace leaves the totals whole.
// RUN: %{profile} --timeline picture.svg ./program long 2>&1 | FileCheck %s --check-prefix=LONG
// LONG: in repeat 305000
// LONG-NOT: no room
// LONG: The trace was full
//
// Names stay text. Without -g a region goes by its function, and without symbols by its file.
// RUN: name=$'<a>&"\e[2J\xff' && objcopy --strip-debug program "$name" && strip program
// RUN: %{profile} --trace trace.json --timeline picture.svg "./$name" crash 2> report || true
// RUN: grep -F 'repeat at <a>&"\x1b[2J' report && not grep $'\e' report
// RUN: xmllint --xpath 'string(/*)' picture.svg | grep -F 'repeat at <a>&"\x1b[2J'
// RUN: jq -e 'any(.traceEvents[]; .name | startswith("repeat at <a>&\"\u001b[2J"))' trace.json
// RUN: { %{profile} ./program crash 2>&1 || true; } | grep -E '^program\+0x[0-9a-f]+ +7 '
//
// RUN: %{profile} true 2>&1 | grep 'true ran no parallel region'
// RUN: not %{profile} --trace ./program true 2>&1 | grep 'will not be overwritten'
// RUN: not %{profile} --trace absent/trace.json touch ran && test ! -e ran
// RUN: (ulimit -f 100; %{profile} ./program regions 2>&1) | FileCheck %s --check-prefix=LIMITED
// LIMITED: this process is not profiled
// LIMITED: done
// RUN: rmdir tmp
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static int count;

__attribute__((noinline)) static void regions(void) {
  int arrived = 0;
#pragma omp parallel num_threads(2)
  ADD(count, 1);
#pragma omp parallel num_threads(2) // is uneven
  if (omp_get_thread_num() == 1) sleep_us(300000);

#pragma omp parallel num_threads(2) // is queued
  {
    ADD(arrived, 1);
#pragma omp critical
    {
      AWAIT(LOAD(arrived) == 2);
      if (ADD(count, 1) == 3) sleep_us(200000);
    }
  }

#pragma omp parallel num_threads(2) // is tasks
#pragma omp single nowait
  for (int i = 0; i < 10; i++) {
#pragma omp task
    sleep_us(10000);
  }

  for (int i = 0; i < 3; i++) {
#pragma omp parallel if (count < 0) // is alone
    ADD(count, 1);
  }
  for (int size = 1; size <= 4; size++) {
#pragma omp parallel num_threads(size) // is varied
#pragma omp parallel num_threads(1) // is nested
    ADD(count, 1);
  }
  sleep_us(50000);
  puts("done");
}

__attribute__((noinline)) static void repeat(int times, int threads) {
  for (int i = 0; i < times; i++) {
#pragma omp parallel num_threads(threads)
    ADD(count, 1);
  }
}

static void *visit(void *unused) {
  repeat(1, 1);
  return unused;
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  if (!strcmp(argv[1], "regions")) {
    regions();
  } else if (!strcmp(argv[1], "long")) {
    repeat(300000, 1);
    for (int i = 0; i < 5000; i++) {
      pthread_t thread;
      EXPECT(!pthread_create(&thread, NULL, visit, NULL) && !pthread_join(thread, NULL));
    }
  } else {
    repeat(7, 2);
    if (!fork()) {
      repeat(5, 2);
      _exit(0);
    }
    wait(NULL);
#pragma omp parallel num_threads(2)
    raise(SIGKILL);
  }
}
