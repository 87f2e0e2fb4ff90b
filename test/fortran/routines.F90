! Each kind of argument reaches the library and comes back, through the compiler's own module, Weft's module and
! Weft's include file, with default integers of 4 and 8 bytes; and the same source runs on the stub library.
! RUN: rm -rf %t.mod && mkdir %t.mod && %cc -c -J%t.mod %weft/include/omp_lib.F90 -o %t.mod/omp_lib.o
! RUN: export OMP_PLACES=threads OMP_PROC_BIND=true
! RUN: %compile && %run
! RUN: %compile -I%t.mod -DWEFT -fdefault-integer-8 && %run
! RUN: %compile -DINCLUDE -DWEFT %if gfortran %{ -Wno-unused-parameter %} && %run
! RUN: %if gfortran %{ %compile -fdefault-integer-8 && %run %}
! RUN: %cc -I%t.mod -DWEFT -DSTUBS -fdefault-integer-8 %s -o %t%exe -L%weft/lib -Wl,-rpath,%weft/lib -lompstubs && %run
#define EXPECT(condition) if (.not. (condition)) call fail(__LINE__)
program routines
  use, intrinsic :: iso_c_binding
#ifndef INCLUDE
  use omp_lib
#endif
  implicit none
#ifdef INCLUDE
  include 'omp_lib.h'
#endif
  integer, save :: own = 7
  !$omp threadprivate(own)
  integer :: chunk, ids(2)
  integer(omp_sched_kind) :: kind
  integer(omp_lock_kind) :: locks(2)
  integer(omp_nest_lock_kind) :: nest_lock
  integer(omp_allocator_handle_kind) :: allocator
  type(c_ptr) :: block
  character(12) :: text

  call omp_set_schedule(omp_sched_guided, 9)
  chunk = -1
  call omp_get_schedule(kind, chunk)
  EXPECT(kind == omp_sched_guided .and. chunk == 9)
  EXPECT(omp_get_team_size(0) == 1)
  EXPECT(omp_get_ancestor_thread_num(huge(0)) == -1)
  EXPECT(omp_get_wtick() < 1)
  EXPECT(omp_is_initial_device())
  EXPECT(.not. omp_in_parallel())

  call omp_init_lock(locks(1))
  call omp_init_lock(locks(2))
  call omp_set_lock(locks(1))
  EXPECT(omp_test_lock(locks(2)))
  call omp_unset_lock(locks(1))
  call omp_init_nest_lock(nest_lock)
  call omp_set_nest_lock(nest_lock)
  EXPECT(omp_test_nest_lock(nest_lock) == 2)

  allocator = omp_init_allocator(omp_default_mem_space, 1, [omp_alloctrait(omp_atk_alignment, 4096)])
  call omp_set_default_allocator(allocator)
  EXPECT(omp_get_default_allocator() == allocator)
  block = omp_alloc(10_c_size_t, omp_null_allocator)
  EXPECT(c_associated(block) .and. mod(transfer(block, 0_c_intptr_t), 4096_c_intptr_t) == 0)
  call omp_free(block, allocator)
  call omp_set_default_allocator(omp_default_mem_alloc)
  call omp_destroy_allocator(allocator)

#ifdef WEFT
  block = transfer(kmp_aligned_malloc(size=10_c_size_t, alignment=64_c_size_t), block)
  EXPECT(c_associated(block) .and. mod(transfer(block, 0_c_intptr_t), 64_c_intptr_t) == 0)
  call kmp_free(transfer(block, 0_kmp_pointer_kind))
  EXPECT(omp_get_device_from_uid('no such device') == omp_invalid_device)
#if defined(__GFORTRAN__) && !defined(INCLUDE)
  EXPECT(omp_get_device_from_uid(omp_get_uid_from_device(omp_initial_device)) /= omp_invalid_device)
#endif
#endif

  text = 'xxxxxxxxxxxx'
  call omp_set_affinity_format('n=%0.3n')
  call omp_set_num_threads(3)
  call omp_set_dynamic(.false.)
  ids = -1
#ifdef STUBS
  EXPECT(omp_get_max_threads() == 1 .and. own == 7)
  EXPECT(omp_capture_affinity(text, '') == 0)
  EXPECT(text == '')
#else
  EXPECT(omp_get_affinity_format(text) == 7)
  EXPECT(text == 'n=%0.3n')
  call omp_get_place_proc_ids(0, ids)
  EXPECT(omp_get_place_num_procs(0) == 1 .and. ids(1) >= 0 .and. ids(2) == -1)
  !$omp parallel private(text)
  EXPECT(omp_in_parallel())
  EXPECT(omp_get_team_size(1) == 3 .and. own == 7)
  own = omp_get_thread_num()
  EXPECT(omp_capture_affinity(text, '') == 5)
  EXPECT(text == 'n=00'//achar(iachar('0') + own))
  !$omp end parallel
  !$omp parallel
  EXPECT(own == omp_get_thread_num())
  !$omp end parallel
  EXPECT(omp_pause_resource_all(omp_pause_soft) == 0)
#endif

contains
  subroutine fail(line)
    integer, intent(in) :: line
    print *, 'failed at line', line
    error stop
  end subroutine
end program
