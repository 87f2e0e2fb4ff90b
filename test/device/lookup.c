// The getters before and after a provider is loaded, with another runtime and a copy of Weft in the way.
// REQUIRES: weft
// RUN: %cc -shared -fPIC %S/Inputs/provider.c -o %t.provider.so
// RUN: %cc -shared -fPIC %S/Inputs/provider.c -o %t.rival.so -DRIVAL %if linux %{ -Wl,--hash-style=sysv %}
// RUN: cp %if linux %{ %weft/lib/libomp.so.5 %} %else %{ %weft/bin/libomp.dll %} %t.copy.so
// RUN: %compile -pthread && %run %t.rival.so %t.copy.so %t.provider.so
// RUN: %if linux %{ %compile -pthread -Wl,--no-as-needed -lomp %t.rival.so %t.provider.so && %run %}
#define _GNU_SOURCE
#include "libraries.h"
#include <errno.h>
#include <pthread.h>
#include <string.h>

#define EXPECT_TEXT(actual, expected) EXPECT(actual && strcmp(actual, expected) == 0)

#ifdef __clang__
typedef int code_t;
#else
typedef omp_interop_rc_t code_t;
#endif

// gfortran's spellings.
void omp_get_interop_str_(const char **, size_t *, omp_interop_t, int, code_t *);
void omp_get_interop_name_(const char **, size_t *, omp_interop_t, int);
void omp_get_interop_type_desc_(const char **, size_t *, omp_interop_t, int);
void omp_get_interop_rc_desc_(const char **, size_t *, omp_interop_t, int);
void omp_get_uid_from_device_8_(const char **, size_t *, int64_t);
int omp_get_device_from_uid_(const char *, size_t);

static void expect_no_provider(void) {
  omp_interop_t none = omp_interop_none;
  code_t code[4] = {1, 1, 1, 1};
  errno = EDOM;
  EXPECT(omp_get_num_devices() == 0 && omp_get_initial_device() == 0 && omp_get_num_interop_properties(none) == 0);
  EXPECT(!omp_get_interop_int(none, omp_ipr_first, &code[0]) && code[0] == omp_irc_empty);
  EXPECT(!omp_get_interop_ptr(none, omp_ipr_fr_id, &code[1]) && code[1] == omp_irc_empty);
  EXPECT(!omp_get_interop_str(none, omp_ipr_first - 1, &code[2]) && code[2] == omp_irc_out_of_range);
  EXPECT(!omp_get_interop_int(none, 0, &code[3]) && code[3] == omp_irc_out_of_range);
  EXPECT(!omp_get_interop_int(none, omp_ipr_vendor, NULL));
  EXPECT(!omp_get_interop_name(none, omp_ipr_vendor) && !omp_get_interop_type_desc(none, omp_ipr_vendor));
  for (int known = omp_irc_other; known <= omp_irc_no_value; known++) EXPECT(omp_get_interop_rc_desc(none, known));
  EXPECT(strstr(omp_get_interop_rc_desc(none, omp_irc_type_ptr), "omp_get_interop_ptr") && !omp_get_interop_rc_desc(none, 2));
  EXPECT(omp_get_device_from_uid(omp_get_uid_from_device(omp_initial_device)) == 0 && !omp_get_uid_from_device(1));
  EXPECT(omp_get_device_from_uid("second") == -4 && omp_get_device_from_uid(NULL) == -4);
  EXPECT(errno == EDOM && !dlerror());
}

static void *expect_provider(void *unused) {
  AWAIT(omp_get_num_devices() != 0);
  omp_interop_t object = (omp_interop_t)5;
  code_t code = omp_irc_other;
  EXPECT(omp_get_num_devices() == 2 && omp_get_initial_device() == 2 && omp_get_device_num() == 2 && omp_is_initial_device());
  EXPECT_EQ(omp_get_num_interop_properties(object), 6);
  EXPECT(omp_get_interop_int(object, omp_ipr_vendor, &code) == (5LL << 32) - 3 && code == omp_irc_success);
  EXPECT(omp_get_interop_int(object, omp_ipr_fr_name, &code) && code == omp_irc_type_str);
  EXPECT(omp_get_interop_int(object, omp_ipr_fr_name, NULL));
  EXPECT(omp_get_interop_ptr(object, omp_ipr_fr_id, &code) == (void *)((5LL << 36) - 1) && code == omp_irc_type_int);
  EXPECT_TEXT(omp_get_interop_str(object, omp_ipr_device, &code), "str 5 -7");
  EXPECT_EQ(code, omp_irc_type_ptr);
  EXPECT_TEXT(omp_get_interop_name(object, 3), "name 5 3");
  EXPECT_TEXT(omp_get_interop_type_desc(object, omp_ipr_platform), "type 5 -6");
  EXPECT_TEXT(omp_get_interop_rc_desc(object, omp_irc_empty), "code 5 -1");
  EXPECT_TEXT(omp_get_uid_from_device(omp_initial_device), "uid 0 2");
  EXPECT(omp_get_device_from_uid("second") == 1 && omp_get_device_from_uid("third") == -4);
  EXPECT_EQ(omp_pause_resource(omp_pause_hard, 1), 21);
  return unused;
}

static void expect_other_spellings(void) {
  omp_interop_t object = (omp_interop_t)5;
  const char *text;
  size_t length;
#define EXPECT_CHARACTER(routine, expected, ...) \
  routine(&text, &length, __VA_ARGS__), EXPECT(length == strlen(expected) && memcmp(text, expected, length) == 0)
  EXPECT_CHARACTER(omp_get_interop_str_, "str 5 -4", object, -4, NULL);
  EXPECT_CHARACTER(omp_get_interop_name_, "name 5 1", object, 1);
  EXPECT_CHARACTER(omp_get_interop_type_desc_, "type 5 22", object, 22);
  EXPECT_CHARACTER(omp_get_interop_rc_desc_, "code 5 0", object, 0);
  EXPECT_CHARACTER(omp_get_uid_from_device_8_, "uid 0 1", 1);
  EXPECT_EQ(omp_get_device_from_uid_("seconds", 6), 1);

#ifdef __linux__
  int (*from_uid)(const char *) = dlvsym(RTLD_DEFAULT, "omp_get_device_from_uid", "OMP_6.0");
  EXPECT_EQ(from_uid("third"), -2);
#endif
}

int main(int argc, char **argv) {
  pthread_t threads[4];
  for (int i = 0; i < COUNT(threads); i++) pthread_create(&threads[i], NULL, expect_provider, NULL);
  void *library = NULL;
  for (int i = 1; i < argc; i++) {
    for (int again = 0; again < 3; again++) expect_no_provider();
    EXPECT(library = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL));
  }
  EXPECT_EQ(omp_get_num_devices(), 2);
  if (library) dlclose(library); // what has been found stays loaded
  for (int i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
  expect_other_spellings();
}
