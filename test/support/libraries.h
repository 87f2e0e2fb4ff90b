// Loading libraries, by POSIX's names on every system.
#ifndef WEFT_TEST_LIBRARIES_H
#define WEFT_TEST_LIBRARIES_H

#include "check.h"

#ifndef _WIN32
#include <dlfcn.h>
#else
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX 1
#include <windows.h>

#define RTLD_DEFAULT GetModuleHandleA("libomp.dll")
#define dlopen(path, flags) ((void *)LoadLibraryA(path))
#define dlsym(library, name) ((void *)GetProcAddress((HMODULE)(library), name))
#define dlclose(library) FreeLibrary((HMODULE)(library))
#define dlerror() NULL // nothing is kept for later
#endif

#endif
