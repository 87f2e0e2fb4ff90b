// Stands in for an offload library with two devices. Each result is made of the arguments.
// With -DRIVAL it is a host OpenMP runtime instead, whose routines must never be called.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef RIVAL
int omp_get_thread_num(void) { return 77; }
int omp_get_num_devices(void) { return 77; }
#else
int omp_get_num_devices(void) { return 2; }
#endif

static const char *words(const char *routine, intptr_t interop, int subject) {
  static _Thread_local char text[64];
  snprintf(text, sizeof text, "%s %d %d", routine, (int)interop, subject);
  return text;
}

int omp_get_num_interop_properties(intptr_t interop) { return interop + 1; }

intptr_t omp_get_interop_int(intptr_t interop, int property, int *code) {
  if (code) *code = property == -2 ? -5 : 0;
  return (interop << 32) + property;
}

intptr_t omp_get_interop_ptr(intptr_t interop, int property, int *code) {
  if (code) *code = property == -1 ? -3 : 0;
  return (interop << 36) + property;
}

const char *omp_get_interop_str(intptr_t interop, int property, int *code) {
  if (code) *code = property == -7 ? -4 : 0;
  return words("str", interop, property);
}

const char *omp_get_interop_name(intptr_t interop, int property) { return words("name", interop, property); }
const char *omp_get_interop_type_desc(intptr_t interop, int property) { return words("type", interop, property); }
const char *omp_get_interop_rc_desc(intptr_t interop, int code) { return words("code", interop, code); }
const char *omp_get_uid_from_device(int device) { return words("uid", 0, device); }
int omp_get_device_from_uid(const char *uid) { return strcmp(uid, "second") == 0 ? 1 : -2; }
int tgt_pause_resource(int kind, int device) { return 10 * kind + device; }
