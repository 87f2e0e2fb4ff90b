// Notes the CPU mask before any library's constructor has run, since libgomp's pins the thread that loads it.
// Only the resolver of an indirect function runs that early.
#include <sys/syscall.h>
#include <unistd.h>

#include "thread.h"

HIDDEN uint64_t weft_cpus_at_load[8192 / 64]; // a sys.CPUMask

static void nothing(void) {}

__attribute__((used)) static void (*note_cpus(void))(void) {
  long (*volatile call)(long, ...) = syscall; // the loader has filled in addresses by now, but not yet the PLT
  call(SYS_sched_getaffinity, 0L, sizeof weft_cpus_at_load, weft_cpus_at_load);
  return nothing;
}

HIDDEN void weft_note_cpus(void) __attribute__((ifunc("note_cpus")));

// The loader runs the resolver to fill this in.
__attribute__((used, retain)) static void (*const resolved)(void) = weft_note_cpus;
