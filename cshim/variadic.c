// The entry points that take a variable number of arguments, which they pass on as an array.
#include <stdarg.h>

#include ENTRY_HEADER

typedef double GO_FLOAT;

// The arguments after `last`, which all have the given type. The array is never empty, so that Go can point at it.
#define GATHER(type, array, from, count, last)                       \
  type array[(count) + 1];                                           \
  va_list list;                                                      \
  va_start(list, last);                                              \
  for (int i = from; i < (count); i++) array[i] = va_arg(list, type); \
  va_end(list)

#define FORK(function)                   \
  word self = WEFT_ENTERING();           \
  GATHER(word, args, 0, count, microtask); \
  GO_CALL(function, "0"(self), "1"(location), "2"((word)count), "3"(microtask), "4"((word)args))

//weft:export __kmpc_fork_call
void __kmpc_fork_call(word location, int count, word microtask, ...) { FORK("weft/kmp.ForkCall"); }

//weft:export __kmpc_fork_teams
void __kmpc_fork_teams(word location, int count, word microtask, ...) { FORK("weft/kmp.ForkTeams"); }

#define SINK(type, function)                                 \
  int depth = weft_current()->doacross_depth;                \
  word self = WEFT_ENTERING();                               \
  GATHER(type, vector, 1, depth, first);                     \
  vector[0] = first;                                         \
  GO_CALL(function, "0"(self), "1"((word)vector))

//weft:export GOMP_doacross_wait
void GOMP_doacross_wait(long first, ...) { SINK(long, "weft/gomp.DoacrossWait"); }

//weft:export GOMP_doacross_ull_wait
void GOMP_doacross_ull_wait(unsigned long long first, ...) { SINK(unsigned long long, "weft/gomp.DoacrossULLWait"); }
