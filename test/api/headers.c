// Weft's omp.h has the sizes and values of the compiler's own, and a program relinked with either runs alike.
// REQUIRES: weft
// RUN: %compile && %run > %t.weft
// RUN: %cc -fopenmp %s -o %t%exe %link && %run | diff - %t.weft
// It is valid in each language and standard.
// RUN: for language in 'c -std=c99' 'c++ -std=c++98' 'c++ -std=c++20'; do \
// RUN:   echo '#include <omp.h>' | %cc %openmp -pedantic -fsyntax-only -x $language - || exit; done
#include "check.h"

#define SHOW(value) printf(#value " %lld\n", (long long)(value))
#define SHOW_TYPE(type) SHOW(sizeof(type)), SHOW(_Alignof(type))

int main(void) {
  SHOW_TYPE(omp_lock_t), SHOW_TYPE(omp_nest_lock_t), SHOW_TYPE(omp_depend_t), SHOW_TYPE(omp_event_handle_t);
  SHOW_TYPE(omp_alloctrait_t), SHOW_TYPE(omp_allocator_handle_t), SHOW_TYPE(omp_memspace_handle_t), SHOW_TYPE(omp_sched_t);
  SHOW(omp_default_mem_space), SHOW(omp_low_lat_mem_space), SHOW(omp_thread_mem_alloc), SHOW(omp_atk_partition);
  SHOW(omp_atv_default), SHOW(omp_atv_all), SHOW(omp_atv_interleaved), SHOW(omp_proc_bind_spread), SHOW(omp_pause_hard);

  char text[8];
  omp_set_affinity_format("<%N>");
  omp_set_schedule(omp_sched_dynamic | omp_sched_monotonic, 4);
  omp_allocator_handle_t made = omp_init_allocator(omp_default_mem_space, 1, &(omp_alloctrait_t){omp_atk_access, omp_atv_all});
  EXPECT(made != omp_null_allocator);
#pragma omp parallel num_threads(3) private(text) allocate(made : text)
#pragma omp single
  {
    omp_sched_t kind;
    int chunk;
    omp_get_schedule(&kind, &chunk);
    EXPECT(kind == (omp_sched_dynamic | omp_sched_monotonic) && chunk == 4);
    EXPECT(omp_capture_affinity(text, sizeof text, NULL) == 3 && text[1] == '3' && text[3] == 0);
  }
}
