// An image for the host device: three kernels and two globals, among symbols that are neither.
#include <stdint.h>
#include <string.h>

int launches;
double table[5] = {1, 2, 3, 4, 5};
_Thread_local int per_thread;
static int private_count;
__attribute__((visibility("hidden"))) void helper(void) { launches = ++private_count; }

void scale(long *values, intptr_t count, intptr_t factor) {
  helper();
  while (count--) values[count] *= factor;
}

void ninth(long a, long b, long c, long d, long e, long f, long g, long h, long *sum) { *sum = a + b + c + d + e + f + g + 100 * h; }

__attribute__((weak)) void measure(const char *text, size_t *length) { *length = strlen(text); }
