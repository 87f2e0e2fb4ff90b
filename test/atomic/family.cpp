// Every __kmpc_atomic_* routine gives what C++ gives for the operation in its name, leaves its neighbours alone,
// and loses no update. The routines are looked up by name, and their count shows that none was left out.
// REQUIRES: gcc, weft
// RUN: %compile -O0 && %run $(%if linux %{ readelf --dyn-syms -W %weft/lib/libomp.so.5 %} \
// RUN:   %else %{ cat %weft/gen/libomp.def %} | grep -c ' __kmpc_atomic_')
#include "libraries.h"
#include <string.h>

typedef float quad __attribute__((mode(TF)));
typedef _Complex float cmplx4;
typedef _Complex float cmplx16 __attribute__((mode(TC)));

static char name[80];
static int found;

template <class Result, class... Arguments>
static auto find(const char *type, const char *operation, const char *form = "", const char *operand = "") {
  snprintf(name, sizeof name, "__kmpc_atomic_%s%s%s%s", type, operation, form, operand);
  void *routine = dlsym(RTLD_DEFAULT, name);
  found += routine != NULL;
  return (Result(*)(void *, int, Arguments...))routine;
}

#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s: %s is false", name, #condition))

// Runs a test on an object at each place that its alignment allows within a word, between guards.
template <class T, class Test> static void at_each_offset(T value, Test test) {
  for (size_t offset = 16; offset < 24; offset += alignof(T)) {
    alignas(16) unsigned char room[80];
    memset(room, 0x5a, sizeof room);
    memcpy(room + offset, &value, sizeof value);
    test((T *)(room + offset));
    for (size_t i = 0; i < sizeof room; i++) CHECK(room[i] == 0x5a || i - offset < sizeof value);
  }
}

// A captured cmplx4 comes back through an argument, and anything else as the result.
template <class T, class E, class... Flag> static T capture(T (*routine)(void *, int, T *, E, Flag...), T *x, E e, Flag... flag) {
  if (!__is_same(T, cmplx4)) return routine(0, 0, x, e, flag...);
  T captured;
  ((void (*)(void *, int, T *, E, T *, Flag...))(void *)routine)(0, 0, x, e, &captured, flag...);
  return captured;
}

template <class T, class E>
static void operation(const char *type, const char *operation, const char *operand, T old, E e, T updated, bool reversed) {
  if (auto routine = find<void, T *, E>(type, operation, reversed ? "_rev" : "", operand))
    at_each_offset(old, [&](T *x) { routine(0, 0, x, e), CHECK(*x == updated); });
  if (auto routine = find<T, T *, E, int>(type, operation, reversed ? "_cpt_rev" : "_cpt", operand))
    for (int flag = 0; flag < 2; flag++)
      at_each_offset(old, [&](T *x) { CHECK(capture(routine, x, e, flag) == (flag ? updated : old) && *x == updated); });
}

#define OPERATION(name, expression)                                                                            \
  operation<T, E>(type, "_" name, operand, x, e, [](auto a, auto b) { return (T)(expression); }(x, e), false), \
      operation<T, E>(type, "_" name, operand, x, e, [](auto b, auto a) { return (T)(expression); }(x, e), true)

template <class T, class E> static void arithmetic(const char *type, const char *operand, T x, E e) {
  OPERATION("add", a + b), OPERATION("sub", a - b), OPERATION("mul", a * b), OPERATION("div", a / b);
}

template <class T> static void number(const char *type, T x, T e) {
  arithmetic(type, "", x, e);
  if (auto read = find<T, T *>(type, "_rd")) at_each_offset(x, [&](T *p) { CHECK(read(0, 0, p) == x && *p == x); });
  if (auto write = find<void, T *, T>(type, "_wr")) at_each_offset(x, [&](T *p) { write(0, 0, p, e), CHECK(*p == e); });
  if (auto swap = find<T, T *, T>(type, "_swp")) at_each_offset(x, [&](T *p) { CHECK(capture(swap, p, e) == x && *p == e); });
}

template <class T, class E = T> static void real(const char *type, T x, T e, const char *operand = "") {
  number(type, x, e);
  OPERATION("min", a < b ? a : b), OPERATION("max", a > b ? a : b);
  // An unsigned result must not be negative, nor any result out of range.
  arithmetic(type, "_float8", (T)9, 2.5);
  operation<T, quad>(type, "_add", "_fp", 9, 2.5, 11.5, false), operation<T, quad>(type, "_mul", "_fp", 9, 2.5, 22.5, false);
  operation<T, quad>(type, "_sub", "_fp", 9, 2.5, 6.5, false), operation<T, quad>(type, "_sub", "_fp", 9, 12.5, 3.5, true);
  operation<T, quad>(type, "_div", "_fp", 9, 0.5, 18, false), operation<T, quad>(type, "_div", "_fp", 9, 22.5, 2.5, true);
}

template <class T, class E = T> static void integer(const char *type, T x = -27, T e = 5, const char *operand = "") {
  real(type, x, e);
  OPERATION("andb", a & b), OPERATION("orb", a | b), OPERATION("xor", a ^ b), OPERATION("neqv", a ^ b), OPERATION("eqv", a ^ ~b);
  OPERATION("andl", a && b), OPERATION("orl", a || b);
  operation<T, T>(type, "_shl", "", 3, 2, 12, false), operation<T, T>(type, "_shl", "", 3, 2, 16, true);
  operation<T, T>(type, "_shr", "", x, 2, x >> 2, false), operation<T, T>(type, "_shr", "", 2, x, x >> 2, true);
}

template <class T> static void compare_and_swap(const char *size) {
  auto test = find<bool, T *, T, T>("bool_", size, "_cas");
  auto test_capture = find<bool, T *, T, T, T *>("bool_", size, "_cas_cpt");
  auto value = find<T, T *, T, T>("val_", size, "_cas");
  auto value_capture = find<T, T *, T, T, T *>("val_", size, "_cas_cpt");
  at_each_offset((T)-1, [&](T *x) {
    T v = 0;
    CHECK(!test(0, 0, x, 1, 2) && test(0, 0, x, -1, -2) && value(0, 0, x, 1, 3) == -2 && value(0, 0, x, -2, 3) == -2);
    CHECK(test_capture(0, 0, x, 3, 4, &v) && v == 0 && !test_capture(0, 0, x, 3, 5, &v) && v == 4);
    CHECK(value_capture(0, 0, x, 4, 6, &v) == 4 && v == 6 && value_capture(0, 0, x, 4, 7, &v) == 6 && v == 6 && *x == 6);
  });
}

enum { THREADS = 4, ROUNDS = 5000 };

// Threads update two neighbours, by a routine that takes a function.
template <class T> static void generic(const char *size) {
  auto update = find<void, T *, T *, void (*)(T *, T *, T *)>(size, "");
  T sums[2] = {}, one = 1;
#pragma omp parallel for num_threads(THREADS)
  for (int i = 0; i < THREADS * ROUNDS; i++) update(0, 0, &sums[i % 2], &one, [](T *sum, T *a, T *b) { *sum = *a + *b; });
  CHECK(sums[0] == (T)(THREADS * ROUNDS / 2) && sums[1] == sums[0]);
}

extern "C" void __kmpc_atomic_float8_add(void *, int, double *, double), __kmpc_atomic_fixed4_sub(void *, int, int *, int),
    __kmpc_atomic_float10_add(void *, int, long double *, long double), __kmpc_atomic_start(), __kmpc_atomic_end();

// The routines and the compiler's own code update the same objects.
static void with_the_compiler() {
  int count = 0;
  double sum = 0;
  long double wide = 0;
#pragma omp parallel for num_threads(THREADS)
  for (int i = 0; i < THREADS * ROUNDS; i++) {
    __kmpc_atomic_fixed4_sub(0, 0, &count, 1), __kmpc_atomic_float8_add(0, 0, &sum, 1), __kmpc_atomic_float10_add(0, 0, &wide, 1);
#pragma omp atomic
    count += 2;
#pragma omp atomic
    sum++;
#ifdef __x86_64__ // elsewhere gcc may have an instruction for it
#pragma omp atomic
    wide--;
#else
    __kmpc_atomic_float10_add(0, 0, &wide, -1);
#endif
    __kmpc_atomic_start(), wide++, __kmpc_atomic_end();
  }
  EXPECT(count == THREADS * ROUNDS && sum == 2 * count && wide == count);
  found += 2;
}

int main(int, char **argv) {
  integer<int8_t>("fixed1"), integer<int16_t>("fixed2"), integer<int32_t>("fixed4"), integer<int64_t>("fixed8");
  integer<uint8_t>("fixed1u"), integer<uint16_t>("fixed2u"), integer<uint32_t>("fixed4u"), integer<uint64_t>("fixed8u");
  real<float>("float4", -7.3, 3), real<double>("float8", -7.3, 3), real<long double>("float10", -7.3L, 3), real<quad>("float16", -7.3L, 3);
  const _Complex double x = {4, 4}, e = {2, -2};
  number<cmplx4>("cmplx4", x, e), number<_Complex double>("cmplx8", x, e), arithmetic<cmplx4>("cmplx4", "_cmplx8", x, e);
  number<_Complex long double>("cmplx10", x, e), number<cmplx16>("cmplx16", x, e);
  compare_and_swap<int8_t>("1"), compare_and_swap<int16_t>("2"), compare_and_swap<int32_t>("4"), compare_and_swap<int64_t>("8");
  generic<uint8_t>("1"), generic<int16_t>("2"), generic<float>("4"), generic<double>("8"), generic<long double>("10");
  generic<_Complex double>("16"), generic<_Complex long double>("20"), generic<cmplx16>("32");
  with_the_compiler();
  EXPECT_EQ(found, atoi(argv[1]));
}
