// The part of process.h that Windows can answer.
#include <windows.h>

#include <psapi.h>
#include <tlhelp32.h>

static inline long count_threads(void) {
  long count = 0;
  THREADENTRY32 thread = {.dwSize = sizeof thread};
  HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
  for (BOOL more = Thread32First(all, &thread); more; more = Thread32Next(all, &thread))
    count += thread.th32OwnerProcessID == GetCurrentProcessId();
  CloseHandle(all);
  return count;
}

static inline long status_field(const char *name) {
  if (!strcmp(name, "Threads:")) return count_threads();
  PROCESS_MEMORY_COUNTERS memory;
  EXPECT(GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory) && memory.WorkingSetSize > 0);
  if (!strcmp(name, "VmRSS:")) return memory.WorkingSetSize >> 10;
  EXPECT(!strcmp(name, "VmHWM:"));
  return memory.PeakWorkingSetSize >> 10;
}

static inline double seconds_of(FILETIME time) { return (0x1p32 * time.dwHighDateTime + time.dwLowDateTime) * 1e-7; }

static inline double cpu_seconds(void) {
  FILETIME unused, kernel, user;
  EXPECT(GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user));
  return seconds_of(kernel) + seconds_of(user);
}
